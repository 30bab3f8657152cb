package npuzzle.solver;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.board.space.DistanceTable;
import npuzzle.feedback.BadRequest;
import org.jspecify.annotations.Nullable;

/**
 * Makes boards at an exact distance from one goal. On up to 10 cells it lists every board once, and then draws evenly
 * from those at that distance. On more it solves scrambles, so each board costs a search or several.
 */
public final class Scrambler {
    private static final int MAX_SCRAMBLE = 1000;

    /**
     * A board at a known distance.
     *
     * @param board where to begin
     * @param solution a shortest path from there to the goal
     */
    public record Scramble(Board board, Moves solution) {}

    private final Board goal;
    private final Solver exact;
    private final @Nullable DistanceTable table;

    /** With a solver of its own, which has no limits and writes no files. */
    public Scrambler(Board goal) {
        this(goal, new Solver(Settings.builder().optimal(true).build()));
    }

    /** With a solver whose settings should be {@link Settings.Builder#optimal optimal}. */
    public Scrambler(Board goal, Solver exact) {
        this.goal = goal;
        this.exact = exact;
        table = goal.size().cells() <= DistanceTable.MAX_CELLS ? new DistanceTable(goal) : null;
    }

    /** On up to 10 cells no board is farther. On more, farther ones would take too long to find. */
    public int maxDistance() {
        Size size = goal.size();
        if (table != null) {
            return table.maxDistance();
        }
        return size.cells() <= Solver.MAX_CELLS_PROVED
                ? 4 * size.cells()
                : Math.min(size.width(), size.height()) < 4 ? 40 : 50;
    }

    /** How many boards are at a distance, which is known on up to 10 cells. */
    public OptionalInt count(int distance) {
        check(distance);
        return table == null
                ? OptionalInt.empty()
                : OptionalInt.of(table.firstAt(distance + 1) - table.firstAt(distance));
    }

    /**
     * A random board whose shortest path has some length.
     *
     * @return nothing if the solver gave no proof, as after a limit or an interrupt
     * @throws IllegalArgumentException unless the distance is from 0 to {@link #maxDistance}
     */
    public Optional<Scramble> at(int distance, Random random) {
        check(distance);
        if (table == null) {
            return alongAPath(distance, random);
        }
        Board board = table.board(
                table.firstAt(distance) + random.nextInt(count(distance).orElseThrow()));
        return Optional.of(new Scramble(board, table.pathFrom(board)));
    }

    /** Every board on a shortest path has a known distance, so a scramble that went too far serves too. */
    private Optional<Scramble> alongAPath(int distance, Random random) {
        boolean cheap = goal.size().cells() <= Solver.MAX_CELLS_PROVED;
        for (int moves = distance; ; moves = Math.min(moves + 1 + (cheap ? moves / 4 : 0), MAX_SCRAMBLE + moves % 2)) {
            SearchResult result =
                    exact.solve(Problem.of(new Puzzle(RandomBoards.scrambled(goal, moves, random), goal)));
            if (!result.optimal()) {
                return Optional.empty();
            }
            Moves path = result.moves().orElseThrow();
            if (path.length() >= distance) {
                Moves outwards = path.inverse().slice(0, distance);
                return Optional.of(new Scramble(outwards.applyTo(goal), outwards.inverse()));
            }
        }
    }

    private void check(int distance) {
        if (distance < 0 || distance > maxDistance()) {
            throw new BadRequest(
                    "on " + goal.size() + " a distance runs from 0 to " + maxDistance() + ", not " + distance);
        }
    }
}
