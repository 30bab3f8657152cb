package npuzzle.board.space;

import java.util.Arrays;
import java.util.List;
import npuzzle.board.Move;
import org.jspecify.annotations.Nullable;

/**
 * Lists the steps that lead on from a state, for one thread. It leaves out the step straight back. After a push it
 * leaves out all others along that line too, because one push from the parent reaches their boards.
 */
public final class Successors {
    private final StateSpace space;
    private final List<Move> order;
    private final boolean goalMayLieAmidAPush;

    /** By the blank's cell and the last step's direction. Each list is made on first use. */
    private final int[] @Nullable [] known;

    /** The steps come in an order of directions, and in each direction the shortest first. */
    public Successors(StateSpace space, List<Move> order) {
        this.space = space;
        this.order = order;
        goalMayLieAmidAPush = space.pushes() && space.goalBlank() < 0;
        known = new int[5 * space.size().cells()][];
    }

    /** The caller must not change the array. */
    public int[] of(State state, int lastStep) {
        int key = 5 * state.blank() + (lastStep == Step.NONE ? 4 : Step.direction(lastStep));
        int[] steps = known[key];
        if (steps == null) {
            steps = list(state.blank(), lastStep);
            known[key] = steps;
        }
        return goalMayLieAmidAPush ? upToTheGoal(state, steps) : steps;
    }

    private int[] list(int blank, int lastStep) {
        int[] steps = new int[4 * space.longestStep()];
        int count = 0;
        for (Move move : order) {
            int cell = follows(move, lastStep) ? space.size().neighbour(blank, move) : -1;
            for (int tiles = 1; tiles <= space.longestStep() && cell >= 0; tiles++) {
                steps[count++] = Step.of(move, tiles);
                cell = space.size().neighbour(cell, move);
            }
        }
        return Arrays.copyOf(steps, count);
    }

    private boolean follows(Move move, int lastStep) {
        int last = Step.direction(lastStep);
        return lastStep == Step.NONE
                || (move.opposite().ordinal() != last && !(space.pushes() && move.ordinal() == last));
    }

    /** A path ends at the first tile that meets the goal, so no push goes on past that tile. */
    private static int[] upToTheGoal(State state, int[] steps) {
        int[] kept = new int[steps.length];
        int count = 0;
        int ended = -1;
        for (int step : steps) {
            if (Step.direction(step) != ended) {
                kept[count++] = step;
                state.play(step);
                ended = state.isGoal() ? Step.direction(step) : -1;
                state.play(Step.back(step));
            }
        }
        return count == steps.length ? steps : Arrays.copyOf(kept, count);
    }
}
