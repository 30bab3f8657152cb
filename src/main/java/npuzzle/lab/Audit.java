package npuzzle.lab;

import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.space.DistanceTable;
import npuzzle.feedback.Limit;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.adapter.External;
import npuzzle.machine.Stopped;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Holds a heuristic against true distances: on every solvable board of a small size, else along a sample of shortest
 * paths.
 */
public final class Audit {
    private static final int SAMPLED_PATHS = 200;
    private static final int LONGEST_SCRAMBLE = 40;

    /**
     * A board whose estimate exceeds its distance from the goal or, if a neighbour is given, exceeds that one's by more
     * than a move.
     */
    public record Counterexample(
            Board board,
            int estimate,
            int distance,
            @Nullable Board neighbour,
            @Nullable Integer neighbourEstimate) {}

    /**
     * What an audit found. Each counterexample is the nearest to the goal of its kind.
     *
     * @param exhaustive whether every solvable board was tried, so that no counterexample is a proof
     */
    public record Verdict(
            String heuristic,
            Board goal,
            boolean exhaustive,
            int boards,
            double meanEstimate,
            double meanDistance,
            int overestimates,
            @Nullable Counterexample overestimate,
            @Nullable Counterexample inconsistency) {
        public boolean passed() {
            return overestimate == null && inconsistency == null;
        }
    }

    private int boards;
    private long estimates;
    private long distances;
    private int overestimates;
    private @Nullable Counterexample overestimate;
    private @Nullable Counterexample inconsistency;

    private Audit() {}

    /** The solver must give shortest paths. It is used only where the boards are too many to try. */
    public static Verdict of(Heuristic heuristic, Board goal, Solver exact) {
        Audit audit = new Audit();
        boolean exhaustive = goal.size().cells() <= DistanceTable.MAX_CELLS;
        if (exhaustive) {
            audit.everyBoard(heuristic, goal, new DistanceTable(goal));
        } else {
            audit.sample(heuristic.towards(goal), goal, exact);
        }
        return new Verdict(
                heuristic.name(),
                goal,
                exhaustive,
                audit.boards,
                (double) audit.estimates / audit.boards,
                (double) audit.distances / audit.boards,
                audit.overestimates,
                audit.overestimate,
                audit.inconsistency);
    }

    private void everyBoard(Heuristic heuristic, Board goal, DistanceTable table) {
        int count = table.firstAt(table.maxDistance() + 1);
        int[] known = heuristic instanceof External external
                ? external.estimates(table::board, count, goal)
                : IntStream.range(0, count)
                        .mapToObj(table::board)
                        .mapToInt(heuristic.towards(goal))
                        .toArray();
        for (int distance = 0; distance <= table.maxDistance(); distance++) {
            for (int place = table.firstAt(distance); place < table.firstAt(distance + 1); place++) {
                examine(table.board(place), distance, board -> known[table.placeOf(board)]);
            }
        }
    }

    private void sample(ToIntFunction<Board> heuristic, Board goal, Solver exact) {
        Random random = new Random(1);
        examine(goal, 0, heuristic);
        for (int i = 0; i < SAMPLED_PATHS; i++) {
            Board start = RandomBoards.scrambled(goal, 1 + i % LONGEST_SCRAMBLE, random);
            SearchResult result = exact.solve(Problem.of(new Puzzle(start, goal)));
            if (!result.optimal()) {
                throw new Stopped(Limit.MEMORY);
            }
            Moves outwards = result.moves().orElseThrow().inverse();
            Board board = goal;
            for (int made = 0; made < outwards.length(); made++) {
                board = board.after(outwards.get(made));
                examine(board, made + 1, heuristic);
            }
        }
    }

    private void examine(Board board, int distance, ToIntFunction<Board> heuristic) {
        int estimate = heuristic.applyAsInt(board);
        boards++;
        estimates += estimate;
        distances += distance;
        if (estimate > distance) {
            overestimates++;
            if (overestimate == null || distance < overestimate.distance()) {
                overestimate = new Counterexample(board, estimate, distance, null, null);
            }
        }
        for (Move move : Move.values()) {
            if (board.allows(move) && (inconsistency == null || distance < inconsistency.distance())) {
                Board neighbour = board.after(move);
                int next = heuristic.applyAsInt(neighbour);
                inconsistency = estimate > next + 1
                        ? new Counterexample(board, estimate, distance, neighbour, next)
                        : inconsistency;
            }
        }
    }
}
