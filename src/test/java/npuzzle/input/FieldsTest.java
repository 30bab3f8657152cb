package npuzzle.input;

import static org.assertj.core.api.Assertions.assertThat;

import npuzzle.board.Metric;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables and JSON. In the samples, ⏎ ends a line. */
class FieldsTest {
    private static final String BOARD = "1 2 3/4 5 6/7 0 8";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# saved today⏎id,board⏎#2,123456708",
                "Week 3,,⏎,,⏎ID;Board;Note⏎;;⏎#2;\"1,2,3,4,5,6,7,0,8\";\"a; b\"",
                "| id | board |⏎|---|:--|⏎| #2 | 123456708 |",
                "id\tinit⏎#2\t\"1 2 3⏎4 5 6⏎7 0 8\"",
                "id,c0,c1,c2,c3,c4,c5,c6,c7,c8⏎#2,1,2,3,4,5,6,7,,8",
                "id,r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2⏎#2,1,2,3,4,5,6,7,0,8",
                "id,size,board⏎#2,8,123456708",
                "{\"id\": \"#2\", \"init\": \"123456708\"}",
                "[⏎ {⏎  \"id\": \"#2\",⏎  \"board\": [[1, 2, 3], [4, 5, 6], [7, null, 8]],⏎ },⏎]",
                "{\"puzzles\": [{\"id\": \"#2\", \"tiles\": [\"123\", \"456\", \"708\"]}], \"size\": \"3x3\"}"
            })
    void theseAreOneBoardWithItsId(String text) {
        Read read = Read.of(text);
        assertThat(read.shown()).containsExactly(BOARD + " to 1 2 3/4 5 6/7 8 0");
        assertThat(read.ids()).containsExactly("#2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,board⏎b,12345|is not a board",
                "id,size,board⏎a,4×4,123456708|4x4",
                "{\"size\": [2, 8], \"board\": \"fe169b4c0a73d852\"}|2 8",
                "id,size,board⏎a,4x4,123456708|4x4",
                "id,board⏎a,1,2,3,4,5,6,7,0,8|in quotes",
                "board,start⏎123456708,123456708|two fields give the start",
                "cost,c0,c1,c2,c3,c4,c5,c6,c7,c8⏎1,2,3,4,5,6,7,8|8 cells but the header has 10",
                "cost,c0,c1,c2,c3,c4,c5,c6,c7,c8⏎1,#N/A,2,3,4,5,6,7,0,8|'#N/A' is not one tile",
                "id,c0,c1,c2,c3,c4,c55,c6,c7,c8⏎a,1,2,3,4,5,6,7,0,8|out of turn",
                "board,metric⏎123456708,euclid|'metric' is one of",
                "board,notation⏎123456708,cube|'notation' is one of",
                "board,cost_rule⏎123456708,9=2|no tile of the board",
                "{\"board\": \"123456708\", \"goal\": {\"tiles\": \"123804765\"}}|is not a board"
            },
            quoteCharacter = '~')
    void aRowThatCannotBeUsedNamesItsCause(String text, String cause) {
        assertThat(Read.of(text).shown())
                .singleElement()
                .asString()
                .startsWith("line ")
                .contains(cause);
    }

    @Test
    void aBrokenLineOfJsonCostsItsOwnRecordEvenIfItIsTheFirst() {
        String sound = "{\"board\": \"123456708\"}⏎";
        String cut = "{\"board\": [1, 2,⏎";
        assertThat(Read.of(cut + sound + cut + sound).starts()).containsExactly("invalid", BOARD, "invalid", BOARD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[⏎{\"board\": \"123456708\"},⏎{\"board\" \"123456708\"},⏎{\"board\": \"123456708\"}⏎]",
                "id,board⏎a,123456708⏎b,\"123456708⏎c,123456708"
            })
    void anyOtherSyntaxErrorEndsTheInput(String text) {
        Read read = Read.of(text);
        assertThat(read.starts()).containsExactly(BOARD, "invalid");
        assertThat(read.errors())
                .singleElement()
                .asString()
                .startsWith("line 3: ")
                .contains("nothing below is read");
    }

    @Test
    void anObjectGivesItsGoalAndItsRulesToThePuzzlesInsideIt() {
        Read read = Read.of(
                "{\"boards\": [\"123456708\", [1,2,3,4,5,6,7,0,8]], \"goal\": \"spiral\", \"metric\": \"multi\"}");
        assertThat(read.shown()).hasSize(2).containsOnly(BOARD + " to 1 2 3/8 0 4/7 6 5");
        assertThat(read.valid()).extracting(task -> task.problem().metric()).containsOnly(Metric.MULTI);
    }

    @Test
    void aStringMayBeAsLongAsALine() {
        String note = "n".repeat(Lines.MAX_LINE_BYTES - 100);
        assertThat(Read.of("{\"board\": \"123456708\", \"note\": \"" + note + "\"}")
                        .starts())
                .containsExactly(BOARD);
    }

    @Test
    void onlyAColumnWithTheStartsTilesIsNotedAsUnused() {
        assertThat(Read.of("start,finish⏎123456708,123804765⏎123456708,123804765")
                        .notes())
                .singleElement()
                .asString()
                .contains("'finish'");
        assertThat(Read.of("id,start,seconds⏎1,abcd/efg_,0.000123", Read.LABELS).notes())
                .isEmpty();
    }
}
