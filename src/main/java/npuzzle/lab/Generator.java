package npuzzle.lab;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.machine.BadRequest;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Makes boards for one goal. Its methods throw {@link BadRequest} for a wish that no board meets. */
public final class Generator {
    private static final int MAX_SCRAMBLE = 1000;
    private static final int MIN_TRIES_FOR_A_NEW_BOARD = 1000;
    private static final int MAX_CELLS_COUNTED = 20;

    /** A board, with a shortest path if that is known. */
    public record Made(Board board, @Nullable Moves path) {}

    private final Board goal;
    private final Random random;

    public Generator(Board goal, Random random) {
        this.goal = goal;
        this.random = random;
    }

    /** An endless supply of boards, of which no more than {@code variety} differ. */
    public record Supply(Supplier<Made> boards, long variety) {
        /** Gives some boards. If they must differ, each is remembered. */
        public void take(long count, boolean unique, Consumer<Made> taker) {
            if (unique && count > variety) {
                throw new BadRequest("there are only " + variety + " such boards: lower --count or drop --unique");
            }
            Set<Board> given = new HashSet<>();
            for (long made = 0, tries = 0; made < count; ) {
                Made next = boards.get();
                if (!unique || given.add(next.board())) {
                    taker.accept(next);
                    made++;
                    tries = 0;
                } else if (++tries > MIN_TRIES_FOR_A_NEW_BOARD + 50 * made && variety == Long.MAX_VALUE) {
                    throw new BadRequest(
                            "only " + made + " different boards turned up: lower --count or drop --unique");
                }
            }
        }
    }

    public Supply uniform(boolean solvable) {
        int cells = goal.size().cells();
        long variety = cells > MAX_CELLS_COUNTED
                ? Long.MAX_VALUE
                : LongStream.rangeClosed(3, cells).reduce(1, Math::multiplyExact);
        return new Supply(
                () -> new Made(
                        solvable ? RandomBoards.solvable(goal, random) : RandomBoards.unsolvable(goal, random), null),
                variety);
    }

    public Supply scrambled(int moves) {
        return new Supply(() -> new Made(RandomBoards.scrambled(goal, moves, random), null), Long.MAX_VALUE);
    }

    /** Boards whose shortest length is drawn evenly from a range. The solver must give shortest paths. */
    public Supply atDistance(int least, int most, Solver exact) {
        return goal.size().cells() <= DistanceTable.MAX_CELLS ? fromTable(least, most) : fromPaths(least, most, exact);
    }

    private Supply fromTable(int least, int most) {
        DistanceTable table = new DistanceTable(goal);
        if (least > table.maxDistance()) {
            throw new BadRequest("no " + goal.size() + " board is " + least
                    + " moves from this goal: --distance runs up to " + table.maxDistance());
        }
        int farthest = Math.min(most, table.maxDistance());
        return new Supply(
                () -> {
                    int distance = between(least, farthest);
                    Board board = table.board(between(table.firstAt(distance), table.firstAt(distance + 1) - 1));
                    return new Made(board, table.pathFrom(board));
                },
                table.firstAt(farthest + 1) - table.firstAt(least));
    }

    /** Every board on a shortest path has a known distance, so a scramble that went too far serves too. */
    private Supply fromPaths(int least, int most, Solver exact) {
        Size size = goal.size();
        int reach = size.cells() <= Solver.MAX_CELLS_PROVED
                ? 4 * size.cells()
                : Math.min(size.width(), size.height()) < 4 ? 40 : 50;
        if (most > reach) {
            throw new BadRequest("on " + size + ", --distance runs up to " + reach
                    + "; --scramble goes further, with no promise of the length");
        }
        return new Supply(
                () -> {
                    int distance = between(least, most);
                    for (int moves = distance;
                            ;
                            moves = Math.min(
                                    moves + 1 + (size.cells() <= Solver.MAX_CELLS_PROVED ? moves / 4 : 0),
                                    MAX_SCRAMBLE + moves % 2)) {
                        Moves outwards = Shortest.path(
                                        exact, new Puzzle(RandomBoards.scrambled(goal, moves, random), goal))
                                .inverse();
                        if (outwards.length() >= distance) {
                            return new Made(
                                    outwards.slice(0, distance).applyTo(goal),
                                    outwards.slice(0, distance).inverse());
                        }
                    }
                },
                Long.MAX_VALUE);
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }
}
