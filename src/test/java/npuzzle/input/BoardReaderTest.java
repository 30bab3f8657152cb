package npuzzle.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import npuzzle.Oracle;
import npuzzle.Typist;
import npuzzle.board.Board;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static final String START = "2 8 3/1 6 4/7 0 5";
    private static final String GOAL = "1 2 3/8 0 4/7 6 5";

    static final List<String> FORMS = List.of(
            "2 8 3\n1 6 4\n7 0 5\n",
            "283\r\n164\r\n705",
            "3\n 2  8  3\n\n 1  6  4\n 7  0  5 # the last row\n",
            "+---+---+---+\n| 2 | 8 | 3 |\n+---+---+---+\n| 1 | 6 | 4 |\n| 7 |   | 5 |\n+---+---+---+\n",
            "┌─┬─┬─┐\n│2│8│3│\n│1│6│4│\n│7│_│5│\n└─┴─┴─┘\n",
            "[[2, 8, 3],\n [1, 6, 4],\n [7, 0, 5]]",
            "2,8,3,\n1,6,4,\n7,0,5,\n",
            "\"2\";\"8\";\"3\"\n\"1\";\"6\";\"4\"\n\"7\";\"x\";\"5\"\n",
            "2 8 3 1 6 4 7 0 5",
            "(2,8,3,1,6,4,7,-1,5)",
            "2-8-3-1-6-4-7-9-5",
            "[2 8 3; 1 6 4; 7 0 5]",
            "{{2,8,3},{1,6,4},{7,0,5}}",
            "2831647*5",
            "283 164 705",
            "２ ８ ３／１ ６ ４／７ ０ ５",
            "\uFEFFhard-1: 2 8 3 1 6 4 7 0 5",
            "12 2 8 3 1 6 4 7 0 5",
            "My puzzle\n2\t8\t3\n1\t6\t4\n7\tB\t5\n",
            "ID;Note;Board\n7;easy;283164705\n",
            "{\"id\":\"a\",\"start\":[[2,8,3],[1,6,4],[7,0,5]]}");

    @ParameterizedTest
    @FieldSource("FORMS")
    void everyFormGivesTheSameBoard(String text) {
        for (ReadOptions.Pace pace : List.of(ReadOptions.Pace.WHOLE, ReadOptions.Pace.STREAM)) {
            for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
                assertThat(read(text.getBytes(charset), pace))
                        .singleElement()
                        .satisfies(entry -> assertThat(
                                        ((Entry.Found) entry).board().board())
                                .hasToString(START));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "283164705 to 123804765",
                "283164705 TO spiral",
                "2 8 3\n1 6 4\n7 0 5\n1 2 3\n8 0 4\n7 6 5",
                "2 8 3 1 6 4 7 0 5 1 2 3 8 0 4 7 6 5",
                "Goal state:\n123\n804\n765\nInitial state:\n283\n164\n705",
                "目标: 123804765\n初始: 283164705",
                "target,start\n123804765,283164705"
            })
    void everyFormGivesTheSamePuzzle(String text) {
        OnePuzzle puzzle = new OnePuzzle();
        read(text.getBytes(StandardCharsets.UTF_8), ReadOptions.Pace.WHOLE).forEach(puzzle);
        assertThat(puzzle.task(Goals.parse(null, ReadOptions.of(null, note -> {})))
                        .problem()
                        .numbered())
                .isEqualTo(new Puzzle(Board.parse(START), Board.parse(GOAL)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 8 3/1 6 4/7 0 8|repeated: 8",
                "2 8 3/1 6/7 0 5|row",
                "1 2 3 4 5 0|--size",
                "2823164705|10 tiles",
                "2 8 3/1 6 6 4/7 0 5|1 6 6 4",
                "2 8 3/1 6 4/7 ab 5|ab",
                "1 2 3 4 5 6 7 8|blank"
            })
    void aBadLineNamesItsCauseAndCostsOnlyItself(String line, String cause) {
        List<Entry> entries =
                read((START + "\n" + line + "\n" + GOAL).getBytes(StandardCharsets.UTF_8), ReadOptions.Pace.STREAM);
        assertThat(entries)
                .hasSize(3)
                .hasOnlyElementsOfTypes(Entry.Found.class, Entry.Bad.class)
                .filteredOn(Entry.Bad.class::isInstance)
                .singleElement()
                .satisfies(bad -> assertThat(((Entry.Bad) bad).message()).contains("line 2", cause));
    }

    @Test
    void whatTheProgramWritesReadsBackOnEveryShape() {
        Random random = new Random(1);
        for (int i = 0; i < 400; i++) {
            Board board = Oracle.shuffled(
                    new Size(2 + random.nextInt(i < 10 ? 99 : 7), 2 + random.nextInt(i < 10 ? 99 : 7)), random);
            for (String text : List.of(board.toString(), board.toString().replace('/', '\n'))) {
                assertThat(read(text.getBytes(StandardCharsets.UTF_8), ReadOptions.Pace.WHOLE))
                        .as(text)
                        .singleElement()
                        .satisfies(entry -> assertThat(
                                        ((Entry.Found) entry).board().board())
                                .isEqualTo(board));
            }
        }
    }

    @Test
    void aFramedGridWithAnEmptyCellReadsOnEverySmallShape() {
        Random random = new Random(4);
        for (int i = 0; i < 20_000; i++) {
            Board board = Oracle.shuffled(new Size(2 + random.nextInt(3), 2 + random.nextInt(3)), random);
            String text = ("|" + board.toString().replace(" ", "|").replace("/", "|\n|") + "|").replace("|0|", "| |");
            assertThat(read(
                            text.getBytes(StandardCharsets.UTF_8),
                            i % 2 == 0 ? ReadOptions.Pace.WHOLE : ReadOptions.Pace.STREAM))
                    .as(text)
                    .singleElement()
                    .satisfies(entry ->
                            assertThat(((Entry.Found) entry).board().board()).isEqualTo(board));
        }
    }

    @Test
    @Timeout(120)
    @Tag("slow")
    void manyTyposNeverThrow() {
        Random random = new Random(3);
        for (int i = 0; i < 20_000; i++) {
            String text = Typist.in(
                    FORMS.get(random.nextInt(FORMS.size())) + "\n" + FORMS.get(random.nextInt(FORMS.size())),
                    8,
                    random);
            assertThat(read(text.getBytes(StandardCharsets.UTF_8), ReadOptions.Pace.values()[i % 3]))
                    .as(text)
                    .isNotEmpty()
                    .allMatch(entry -> entry.position().line() >= 1);
        }
    }

    private static List<Entry> read(byte[] bytes, ReadOptions.Pace pace) {
        List<Entry> entries = new ArrayList<>();
        ReadOptions options = new ReadOptions(
                null, InputFormat.AUTO, StandardCharsets.UTF_8, pace, Rules.NONE, Columns.NONE, note -> {});
        Sources.read(List.of(), new ByteArrayInputStream(bytes), options, entries::add);
        return entries;
    }
}
