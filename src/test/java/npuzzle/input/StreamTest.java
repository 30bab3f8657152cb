package npuzzle.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program may wait for its answer, so no line may be asked for after a board's last. In the samples, ⏎ ends a line. */
class StreamTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "123456708|1",
                "123456788|1",
                "1 2 3 4 5 6 7 8 8⏎1 2 3 4 5 6 7 0 8|2",
                "easy: 1 2 3 4 5 6 7 0 8⏎# that was easy|1",
                "283164705 to 123804765|1",
                "1 2/3 0|1",
                "1 2 3⏎4 5 6⏎7 0 8⏎⏎|1",
                "1 2 3⏎4 5 6⏎7 0 7⏎⏎|1",
                "1 2 3⏎4 0 5⏎⏎|1",
                "3⏎1 2 3⏎4 5 6⏎7 0 8|1",
                "3⏎123⏎456⏎708|1",
                "2 3⏎1 2 3⏎4 5 5|1",
                "3⏎1 2 3⏎4 0 5⏎7 8 6⏎3⏎1 2 3⏎* * *⏎* * *|2",
                "[[1, 2, 3],⏎ [4, 0, 5]]|1",
                "{\"board\": \"123456708\"}⏎{\"board\": [1, 2,|2",
                "id,board⏎a,123456708|1"
            })
    void anAnswerComesAsItsLastLineIsRead(String text, int count) {
        assertThat(answeredBeforeTheEnd(text.replace('⏎', '\n'))).hasSize(count);
    }

    @Test
    void aWideGridThatHasComeIsNotCutAfterItsFirstRow() {
        String grid = IntStream.rangeClosed(1, 81)
                .mapToObj(tile -> tile % 81 + (tile % 9 == 0 ? "\n" : " "))
                .collect(Collectors.joining());
        assertThat(answeredBeforeTheEnd(grid + "\n"))
                .singleElement()
                .isInstanceOfSatisfying(
                        Entry.Found.class,
                        found -> assertThat(found.board().size()).hasToString("9x9"));
    }

    /** The entries that come before the reader asks for a line that has not been written. */
    private static List<Entry> answeredBeforeTheEnd(String text) {
        List<Entry> entries = new ArrayList<>();
        LinesSoFar pipe = new LinesSoFar(text.lines().toList());
        ReadOptions options = new ReadOptions(
                null,
                InputFormat.AUTO,
                StandardCharsets.UTF_8,
                ReadOptions.Pace.STREAM,
                Rules.NONE,
                Columns.NONE,
                note -> {});
        BoardReader.read(null, pipe, options, entry -> {
            if (!pipe.waited()) {
                entries.add(entry);
            }
        });
        return entries;
    }
}
