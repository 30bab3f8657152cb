package npuzzle.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import npuzzle.Oracle;
import npuzzle.Typist;
import npuzzle.board.Board;
import npuzzle.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds of every form, on random boards. */
class FormsTest {
    private static final int TRIALS = 200;

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void boardsReadBackWithoutARemark(Form form) {
        for (int i = 0; i < TRIALS; i++) {
            List<Board> boards = boards(form, 2);
            String text = form.write(boards);
            Read reading = Read.of(i % 2 == 0 ? text : text.replace("\n", "\r\n"));
            assertThat(reading.errors()).as(text).isEmpty();
            assertThat(reading.notes()).as(text).isEmpty();
            assertThat(starts(reading)).as(text).isEqualTo(boards);
        }
    }

    /** A typo costs at most its own board, is reported if it does, and makes no board up. */
    @ParameterizedTest
    @EnumSource
    void aTypoMakesNoBoardUp(Form form) {
        for (int i = 0; i < TRIALS; i++) {
            List<Board> boards = boards(form, 3);
            String text = Typist.in(form.write(boards), 1, random);
            Read read = Read.of(text);
            // A typo that begins a comment leaves other lines, which may well be a board.
            if (!text.contains("#")) {
                assertThat(starts(read)).as(text).isSubsetOf(boards);
                // A piece of a board in letters may look like a word, which gets a note instead of an error.
                boolean inLetters = form == Form.HEX || form == Form.HEX_ROWS;
                boolean reported =
                        !read.errors().isEmpty() || (inLetters && !read.notes().isEmpty());
                assertThat(reported ? boards : starts(read)).as(text).isEqualTo(boards);
            }
        }
    }

    /** Words show in an error, in a note or as a name, and a number in an error or as a name. Tiles are an error. */
    @ParameterizedTest
    @EnumSource
    void noForeignLineVanishes(Form form) {
        for (int i = 0; i < TRIALS; i++) {
            List<String> lines =
                    new ArrayList<>(form.write(boards(form, 3)).lines().toList());
            String foreign = List.of("quite stray words", "77", "77 78 79", "fe169b4c0a7ed85f")
                    .get(i % 4);
            lines.add(random.nextInt(lines.size() + 1), foreign);
            String text = String.join("\n", lines);
            Read reading = Read.of(text);
            boolean isTitle =
                    reading.tasks().stream().anyMatch(task -> task.id().equals(foreign));
            assertThat(!reading.errors().isEmpty()
                            || (i % 4 < 2 && isTitle)
                            || (i % 4 == 0 && reading.notes().toString().contains(foreign)))
                    .as(text)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "*"})
    void aRuleStaysARuleWhereItsMarkIsAlsoTheBlank(String mark) {
        for (int i = 0; i < TRIALS; i++) {
            Size size = new Size(random.nextInt(3, 6), random.nextInt(2, 6));
            Board board = Oracle.shuffled(size, random);
            String grid = grid(board).replaceFirst("\\b0", mark);
            String rule = (mark + " ").repeat(size.width()) + "\n";
            String text = i % 2 == 0 ? grid + rule : rule + grid;
            assertThat(starts(Read.of(text))).as(text).containsExactly(board);
        }
    }

    @Test
    void aFirstRowThatCouldBeSidesIsToldFromThemByWhatFollows() {
        Board first = Board.parse("4 2/1 3/5 6/7 0");
        Board second = Board.parse("4 2/3 1/5 6/0 7");
        assertThat(starts(Read.of(grid(first) + grid(second)))).containsExactly(first, second);
        Board endsAsItsSides = Board.parse("1 3/5 6/7 0/4 2");
        assertThat(starts(Read.of("4 2\n" + grid(endsAsItsSides) + "4 2\n" + grid(second) + "0 0\n")))
                .containsExactly(endsAsItsSides, second);
        Board start = Board.parse("1 0/4 5/2 3");
        Board goal = Board.parse("1 4/0 5/2 3");
        assertThat(starts(Read.of("3 2\n" + grid(start) + grid(goal)))).containsExactly(start, goal);
    }

    private static String grid(Board board) {
        return board.toString().replace('/', '\n') + "\n";
    }

    /** Boards of one size, from the least side up to 5. */
    private List<Board> boards(Form form, int leastSide) {
        Size size = Stream.generate(() -> new Size(random.nextInt(leastSide, 6), random.nextInt(leastSide, 6)))
                .filter(form::holds)
                .findFirst()
                .orElseThrow();
        return Stream.generate(() -> Oracle.shuffled(size, random))
                .limit(random.nextInt(1, 4))
                .toList();
    }

    private static List<Board> starts(Read reading) {
        return reading.valid().stream().map(task -> task.puzzle().start()).toList();
    }
}
