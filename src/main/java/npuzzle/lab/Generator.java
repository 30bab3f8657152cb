package npuzzle.lab;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.RandomBoards;
import npuzzle.feedback.BadRequest;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.solver.Scrambler;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Makes boards for one goal. Its methods throw {@link BadRequest} for a wish that no board meets. */
public final class Generator {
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
        Scrambler scrambler = new Scrambler(goal, exact);
        int farthest = Math.min(most, scrambler.maxDistance());
        boolean counted = scrambler.count(0).isPresent();
        if (counted && least > farthest) {
            throw new BadRequest("no " + goal.size() + " board is " + least
                    + " moves from this goal: --distance runs up to " + farthest);
        }
        if (!counted && most > farthest) {
            throw new BadRequest("on " + goal.size() + ", --distance runs up to " + farthest
                    + "; --scramble goes further, with no promise of the length");
        }
        return new Supply(
                () -> scrambler
                        .at(least + random.nextInt(farthest - least + 1), random)
                        .map(made -> new Made(made.board(), made.solution()))
                        .orElseThrow(() -> new Stopped(Limit.MEMORY)),
                counted
                        ? IntStream.rangeClosed(least, farthest)
                                .map(distance -> scrambler.count(distance).orElseThrow())
                                .sum()
                        : Long.MAX_VALUE);
    }
}
