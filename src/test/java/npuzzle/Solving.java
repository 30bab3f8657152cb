package npuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import npuzzle.board.Board;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.Listener;
import npuzzle.heuristic.Heuristic;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Workers;
import npuzzle.pattern.TableFiles;
import npuzzle.search.Part;
import npuzzle.search.SearchOptions;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

/** Short ways for a test to call the solver. */
public final class Solving {
    /** For a test that calls an engine itself. */
    public static final SearchOptions OPTIMAL = optimal(null, Part.WHOLE);

    private static Path tableFolder;

    private Solving() {}

    public static SearchOptions optimal(Path checkpoint, Part part) {
        return new SearchOptions(
                null, 1, null, SearchOptions.NO_DEPTH_LIMIT, false, 0, 0, true, true, false, checkpoint, part);
    }

    /** The result, after the oracle has replayed its path. */
    public static SearchResult solved(Solver solver, Puzzle puzzle) {
        SearchResult solved = solver.solve(Problem.of(puzzle));
        assertThat(Oracle.replay(puzzle.start(), solved.moves().orElseThrow().toString()))
                .isEqualTo(puzzle.goal());
        return solved;
    }

    public static Solver solver(UnaryOperator<Settings.Builder> choices) {
        return new Solver(choices.apply(Settings.builder()).build());
    }

    /** A solvable puzzle with a random goal. */
    public static Puzzle randomPuzzle(Size size, Random random) {
        Board goal = Oracle.shuffled(size, random);
        return new Puzzle(RandomBoards.solvable(goal, random), goal);
    }

    public static Heuristic plugin(String name, boolean admissible, ToIntBiFunction<Board, Board> boardAndGoal) {
        return new Heuristic() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public boolean admissible() {
                return admissible;
            }

            @Override
            public ToIntFunction<Board> towards(Board goal) {
                return board -> boardAndGoal.applyAsInt(board, goal);
            }
        };
    }

    /** A cache that all tests of one run share. It begins empty, so each run builds the large tables once. */
    public static synchronized Path tableFolder() {
        if (tableFolder == null) {
            tableFolder = Path.of("target/test-cache");
            try {
                new TableFiles(tableFolder).clear();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return tableFolder;
    }

    /** Collects the notes. */
    public static Listener noting(List<String> notes) {
        return new Listener() {
            @Override
            public void note(String message) {
                notes.add(message);
            }
        };
    }

    public static Machine machine(int threads) {
        return new Machine(new Workers(threads), new Memory(Long.MAX_VALUE), Listener.SILENT);
    }
}
