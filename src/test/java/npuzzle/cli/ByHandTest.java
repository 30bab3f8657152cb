package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import npuzzle.Oracle;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.cli.command.Exit;
import npuzzle.output.path.PathCursor;
import npuzzle.output.path.PathStep;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What is printed for someone who holds the puzzle. */
class ByHandTest {
    private static final List<String> DEPTH_FIRST = List.of("618402735", "012345678", "-a", "dfs");

    @Test
    void theSummaryListsTheTilesToMove() {
        assertThat(Run.of("283164705 123804765").lines()).contains("tiles     6 8 2 1 8");
        assertThat(Run.of("123456780").lines()).contains("tiles     none");
    }

    @ParameterizedTest
    @CsvSource({"solve", "batch"})
    void aVeryLongPathTakesAFewLinesOfATerminal(String command) {
        String out = Run.of(List.of(command, "-", "-a", "dfs"), "618402735 to 012345678", true, Map.of())
                .out();
        assertThat(out).contains("46142 moves", "-f moves").hasSizeLessThan(800);
    }

    @Test
    void aVeryLongPathIsWholeInAFileOrWhenAskedFor() {
        String moves = Run.of(String.join(" ", DEPTH_FIRST) + " -f moves").out();
        assertThat(moves.strip()).hasSize(46_142);
        assertThat(Run.of(DEPTH_FIRST, "", false, Map.of()).out())
                .contains(moves)
                .doesNotContain("step 1");
        assertThat(Run.of(String.join(" ", DEPTH_FIRST) + " --steps").out()).contains("step 46142:");
    }

    @Test
    void theSwapThatIsNamedMakesEveryUnsolvableBoardSolvable() {
        Size size = new Size(3, 2);
        Map<Board, Integer> solvable = Oracle.distances(Goal.STANDARD.board(size));
        List<Board> unsolvable =
                solvable.keySet().stream().map(board -> swapped(board, 1, 2)).toList();
        String input =
                String.join("\n", unsolvable.stream().map(Board::toString).toList());
        List<MatchResult> swaps = Pattern.compile("swap tiles ([1-5]) and ([1-5])")
                .matcher(Run.of("check", input).out())
                .results()
                .toList();
        assertThat(swaps).hasSize(360);
        for (int i = 0; i < swaps.size(); i++) {
            MatchResult swap = swaps.get(i);
            assertThat(solvable)
                    .containsKey(swapped(
                            unsolvable.get(i), Integer.parseInt(swap.group(1)), Integer.parseInt(swap.group(2))));
        }
    }

    @ParameterizedTest
    @CsvSource({"14, 15", "1, 12", "6, 7"})
    void twoTilesThatWereSwappedAreTheOnesToSwapBack(int one, int other) {
        Board board = swapped(Goal.STANDARD.board(new Size(4, 4)), one, other);
        assertThat(Run.of("solve", board.toString()).out()).contains("swap tiles " + one + " and " + other);
    }

    @Test
    void theSwapIsNamedByThePuzzlesOwnLabels() {
        assertThat(Run.of("check --labels abc/def/hg_").out()).contains("swap tiles g and h");
    }

    @ParameterizedTest
    @EnumSource(Metric.class)
    void goingBackShowsTheStepsThatGoingOnShowed(Metric metric) {
        Puzzle puzzle = Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD);
        Problem problem = Problem.of(puzzle).withMetric(metric);
        Moves path = new Solver(Settings.builder().build())
                .solve(Problem.of(puzzle))
                .moves()
                .orElseThrow();
        PathCursor cursor = new PathCursor(problem, path);
        cursor.back();
        List<PathStep> steps = new ArrayList<>(List.of(cursor.step()));
        while (!cursor.atEnd()) {
            cursor.forward();
            steps.add(cursor.step());
        }
        cursor.forward();
        assertThat(steps).hasSize(metric.length(path) + 1);
        assertThat(cursor.step().board()).isEqualTo(puzzle.goal());
        for (int number = steps.size() - 1; number >= 0; number--, cursor.back()) {
            assertThat(cursor.step()).isEqualTo(steps.get(number));
        }
    }

    @Test
    void followingNeedsATerminal() {
        Run run = Run.of("123456708 --follow");
        assertThat(run.err()).contains("--follow needs a terminal", "--steps");
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
    }

    private static Board swapped(Board board, int one, int other) {
        int[] tiles = board.tiles();
        int[] cells = board.cells();
        tiles[cells[one]] = other;
        tiles[cells[other]] = one;
        return Board.of(board.size(), tiles);
    }
}
