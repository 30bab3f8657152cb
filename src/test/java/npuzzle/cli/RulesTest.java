package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import npuzzle.RulesOracle;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The other rules on the command line. */
class RulesTest {
    private static final String THREE_PUSHES = "123560478";

    @Test
    void multiTileRecordsAgreeWithBreadthFirstSearch() throws IOException {
        Map<Board, Integer> distances = RulesOracle.multiTileDistances(Board.parse("1 2 3/4 5 0"), 99);
        Run run = Run.of(
                "batch --metric multi -f csv",
                distances.keySet().stream().map(board -> board + "\n").collect(Collectors.joining()));
        assertThat(run.column("length"))
                .isEqualTo(distances.values().stream().map(String::valueOf).toList())
                .isEqualTo(run.column("lower_bound"));
        assertThat(run.column("optimal")).containsOnly("true");
        assertThat(run.column("metric")).containsOnly("multi");
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3/4 0 6/7 5 8, 1 2 3/4 5 */* * *",
        "1 2 3/4 0 6/7 5 8, 1 2 3/* * */* * *",
        "1 2 3/4 0 6/7 5 8/9 10 11, 1 2 3/4 5 */* * */* * *",
        "1 2 3/4 0 6/7 5 8, * * */1 2 3/4 5 *",
        "1 2 3/4 0 6/7 5 8, * * */* 1 */* * *",
        "1 2 3/4 0 6/7 5 8, * * */* * */1 2 3"
    })
    void aPartialGoalReadsAsAGridAsItDoesOnOneLine(String start, String goal) throws IOException {
        Run asGrids = Run.of("-f csv", (start + "\n\n" + goal).replace('/', '\n'));
        assertThat(asGrids.column("goal")).as(asGrids.err()).containsExactly(goal);
        assertThat(asGrids.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"abcde_, abcde_", "aabbc_, a_babc", "abcde_, abcd**", "abcde_, ab****", "aabcd_, *a*_b*"})
    void looseRecordsAndChecksAgreeWithBreadthFirstSearch(String tiles, String goal) throws IOException {
        Map<String, Integer> distances = RulesOracle.looseDistances(3, tiles, goal);
        List<String> boards = List.copyOf(RulesOracle.arrangements(tiles));
        String input = boards.stream()
                .map(board -> rows(board) + " to " + rows(goal) + "\n")
                .collect(Collectors.joining());
        Run solved = Run.of("batch --labels -f csv", input);
        assertThat(solved.column("length"))
                .isEqualTo(boards.stream()
                        .map(board -> distances.containsKey(board) ? "" + distances.get(board) : "")
                        .toList());
        assertThat(solved.column("start"))
                .isEqualTo(boards.stream().map(RulesTest::rows).toList());
        assertThat(Run.of("check --labels -f moves", input).lines())
                .isEqualTo(boards.stream()
                        .map(board -> distances.containsKey(board) ? "solvable" : "unsolvable")
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"4, first-row", "5, first-row", "4, fringe"})
    @Tag("slow")
    void theUsualPartialGoalsAreProvedUnasked(int side, String goal) throws IOException {
        String board = Run.of("generate --seed 1 --size " + side).out();
        assertThat(Run.of("solve -f csv --goal " + goal, board).column("optimal"))
                .containsExactly("true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void aRecordKeepsItsMetricUnlessAnotherIsGiven(String format) throws IOException {
        String saved = Run.of(THREE_PUSHES + " --metric multi -f " + format).out();
        assertThat(Run.of("batch -f csv", saved).column("length")).containsExactly("3");
        assertThat(Run.of("verify --optimal -f csv", saved).column("shortest")).containsExactly("3");
        assertThat(Run.of("batch --metric single -f csv", saved).column("length"))
                .containsExactly("5");
    }

    @Test
    @Tag("slow")
    void compareFilesAPuzzleUnderItsProvedLength() throws IOException {
        String puzzle = "6 12 9 11/3 8 14 4/15 13 7 5/0 1 2 10 to 1 2 3 4/5 6 7 8/9 * * */* * * *";
        assertThat(Run.of("compare --with hill-climbing --by-length", puzzle)
                        .lines()
                        .get(1)
                        .strip())
                .startsWith(Run.of("batch --optimal -f csv", puzzle)
                                .column("length")
                                .get(0) + " ");
    }

    @Test
    void aPushIsOneStep() {
        assertThat(Run.of(THREE_PUSHES + " --metric multi").out())
                .contains("step 3", "[5][6]", "3 multi-tile moves, shortest")
                .doesNotContain("step 4");
    }

    @Test
    void aLargeBoardGetsAnUnprovedPathInTheMetric() throws IOException {
        Run run = Run.of(
                "solve --metric multi --max-nodes 300000 -f csv",
                Run.of("generate --size 5 --seed 1").out());
        String runs = run.column("moves").get(0).replaceAll("(.)\\1+", "$1");
        assertThat(run.column("length")).containsExactly("" + runs.length());
        assertThat(run.column("optimal")).containsExactly("false");
    }

    @Test
    void aLimitAdvisesNothingThatTheMetricRefuses() {
        Run run = Run.of("fe169b4c0a73d852 --metric multi --optimal --max-nodes 10");
        assertThat(run.exit()).isEqualTo(Exit.LIMIT);
        assertThat(run.out()).contains("multi-tile moves", "--max-nodes").doesNotContain("-H", "-a ");
    }

    @Test
    void compactIsForTextAndMovesAlone() {
        assertThat(Run.of(THREE_PUSHES + " --compact -f moves").out()).isEqualTo("L2DR2\n");
        assertThat(Run.of("batch --compact --notation tile", THREE_PUSHES).out())
                .endsWith(": R2UL2\n");
        assertThat(Run.of(THREE_PUSHES + " --compact --all -f moves").out()).isEqualTo("L2DR2\n");
        assertThat(Run.of(THREE_PUSHES + " --compact -f json").out()).contains("\"LLDRR\"");
        assertThat(Moves.parse("R".repeat(12) + "U").compact()).isEqualTo("R12U");
    }

    @Test
    void verifyCountsByTheRules() {
        assertThat(Run.of("verify " + THREE_PUSHES + " --metric multi --optimal -f json --moves L2DR2")
                        .out())
                .contains("\"length\":3,\"shortest\":3,\"optimal\":true", "\"metric\":\"multi\"");
        Run longer = Run.of("verify " + THREE_PUSHES + " --metric multi --optimal -f json --moves L2DR2UD");
        assertThat(longer.exit()).isEqualTo(Exit.NO);
        assertThat(longer.out()).contains("\"length\":5,\"shortest\":3");

        assertThat(Run.of("verify 120453786 --goal first-row --moves DLD").exit())
                .isEqualTo(Exit.YES);
        assertThat(Run.of("verify 120453786 --goal first-row --moves DLD --optimal")
                        .out())
                .contains("shortest, 1");
        assertThat(Run.of("verify ab/_a --labels --goal ab/a_ --moves R").exit())
                .isEqualTo(Exit.YES);
        assertThat(Run.of("verify ab/_a --labels --goal ab/a_ --moves U").out()).contains("invalid", "_ b/a a");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "283164705 --moves UULDR;                     1 2 3/8 0 4/7 6 5",
                "283164705 --moves 6,8,2,1,8;                 1 2 3/8 0 4/7 6 5",
                "123804765 --inverse --moves UULDR;           2 8 3/1 6 4/7 0 5",
                "123804765 --inverse --moves 6,8,2,1,8;       2 8 3/1 6 4/7 0 5",
                "--solved 3 --notation tile --moves R2D;      1 2 3/0 5 6/4 7 8",
                "--solved 3x2 --goal blank-first --moves DR;  3 1 2/4 0 5",
                "--labels ab/_a --moves UR;                   b _/a a"
            })
    void applyPrintsWhereTheMovesEnd(String arguments, String board) {
        assertThat(Run.of("apply " + arguments).lines()).containsExactly(board);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "apply --solved 3 --moves R;                               --notation tile",
                "apply --solved 3 123456780 --moves U;                     takes no board",
                "apply --labels ab/_a --moves 1;                           directions",
                "123456708 --goal 129/***/***;                             from 0 to 8",
                "--labels ab/c_ --goal ad/**;                              lacks",
                "tables build --metric multi --size 5;                     16 cells"
            })
    void whatDoesNotCombineIsRefused(String arguments, String mention) {
        Run run = Run.of(arguments);
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).contains(mention);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3/4 6 0/7 8 9",
                "1 2 3/4 5 5/7 0 8",
                "1 2 3/4 5 6/7 8 10",
                "R A T/E 0 S/A R E",
                "a b c\nd e f\ng h _",
                "RAT/E_S/ARE",
                "red red blue/blue sky 0"
            })
    void aRefusedNumberingPointsToLabels(String board) {
        for (Run run : List.of(Run.of("solve", board), Run.of(List.of(board), "", false, Map.of()))) {
            assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
            assertThat(run.err()).contains("--labels", "--blank");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3/4 # 5/6 7 0, walls",
        "1 2 3|4 X 5|6 7 0, walls",
        "1 2 3/4 X 5/6 7 0, walls",
        "1 2 3/4 0 5/6 7 0, several blanks",
        "1 2 3/4 _ 5/6 7 _, several blanks"
    })
    void wallsAndSeveralBlanksAreNotSupported(String board, String cause) {
        for (String command : board.contains("X") ? List.of("solve") : List.of("solve", "solve --labels")) {
            Run run = Run.of(command, board.replace('|', '\n'));
            assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
            assertThat(run.err()).contains(cause, "not supported");
        }
    }

    @Test
    void builtTablesAreListedUsedAndCleared(@TempDir Path cache) throws IOException {
        assertThat(in(cache, "tables build --metric multi --size 5x2").exit()).isEqualTo(Exit.YES);
        assertThat(in(cache, "tables build --goal fringe --size 4x3").exit()).isEqualTo(Exit.YES);
        Run listed = in(cache, "tables list -f csv");
        assertThat(listed.column("metric")).contains("multi", "single");
        assertThat(listed.column("tiles")).contains("9", "6");

        assertThat(in(cache, "batch --metric multi 04321/98765").err()).isEmpty();
        in(cache, "tables clear");
        assertThat(cache).isEmptyDirectory();
    }

    private static Run in(Path cache, String arguments) {
        return Run.of(List.of(arguments.split(" ")), "", false, Map.of("NPUZZLE_CACHE", cache.toString()));
    }

    private static String rows(String letters) {
        return String.join(" ", letters.substring(0, 3).split("")) + "/"
                + String.join(" ", letters.substring(3).split(""));
    }
}
