package npuzzle.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import npuzzle.Oracle;
import npuzzle.board.Board;
import npuzzle.board.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random boards of every small shape read back from every form. */
class FormsTest {
    private static final int TRIALS = 300;

    private final Random random = new Random(Long.getLong("seed", 1));

    @ParameterizedTest
    @EnumSource
    void boardsReadBackWithoutARemark(Form form) {
        for (int i = 0; i < TRIALS; i++) {
            List<Board> boards = boards(form);
            String text = form.write(boards);
            Read reading = Read.of(i % 2 == 0 ? text : text.replace("\n", "\r\n"));
            assertThat(reading.starts())
                    .as(text + reading.errors())
                    .isEqualTo(boards.stream().map(Board::toString).toList());
            assertThat(reading.notes()).as(text).isEmpty();
        }
    }

    /** Boards of one size, with sides up to 5. */
    private List<Board> boards(Form form) {
        Size size = Stream.generate(() -> new Size(random.nextInt(2, 6), random.nextInt(2, 6)))
                .filter(form::holds)
                .findFirst()
                .orElseThrow();
        return Stream.generate(() -> Oracle.shuffled(size, random))
                .limit(random.nextInt(1, 4))
                .toList();
    }
}
