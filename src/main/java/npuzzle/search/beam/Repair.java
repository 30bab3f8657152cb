package npuzzle.search.beam;

import java.util.function.Function;
import java.util.function.ToIntFunction;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.heuristic.Heuristics;
import npuzzle.search.rows.Rows;

/**
 * Finishes a path that leaves some tiles wrong, and leaves the others alone. It solves one {@link Patch} at a time as a
 * small puzzle, and puts that loop into the path where the blank passes nearest.
 */
final class Repair {
    private final Size size;
    private final Gap gap;
    private final Function<Puzzle, Moves> beam;

    /** The beam gives a path that may fall short of a puzzle's goal. */
    Repair(Gap gap, Function<Puzzle, Moves> beam) {
        size = gap.size;
        this.gap = gap;
        this.beam = beam;
    }

    /** Swaps that chase each other need not meet, so it gives up after one patch for each cell. */
    void run() {
        gap.play(Gap.straight(size, gap.blank(), gap.blankGoal()));
        for (int patches = 0; patches < size.cells() && !gap.done(); patches++) {
            gap.play(loop(Patch.around(gap, approachWrongCell())));
        }
    }

    /** Shifts the gap until a wrong cell lies beside it, and returns that cell. */
    private int approachWrongCell() {
        int[] distances = distancesToWrongCells();
        gap.slideTowards(distances);
        while (distances[gap.blank()] > 1) {
            gap.shift(downhill(distances));
        }
        return downhill(distances);
    }

    /** One sweep from each of two opposite corners finds them all. */
    private int[] distancesToWrongCells() {
        int[] distances = new int[size.cells()];
        int width = size.width();
        int far = distances.length;
        for (int cell = 0; cell < distances.length; cell++) {
            int above = cell < width ? far : distances[cell - width];
            int left = cell % width == 0 ? far : distances[cell - 1];
            distances[cell] = gap.wrong(cell) ? 0 : 1 + Math.min(above, left);
        }
        for (int cell = distances.length - 1; cell >= 0; cell--) {
            int below = cell + width >= distances.length ? far : distances[cell + width];
            int right = (cell + 1) % width == 0 ? far : distances[cell + 1];
            distances[cell] = Math.min(distances[cell], 1 + Math.min(below, right));
        }
        return distances;
    }

    private int downhill(int[] distances) {
        int best = gap.blank();
        for (Move move : Move.values()) {
            int next = size.neighbour(gap.blank(), move);
            best = next >= 0 && distances[next] < distances[best] ? next : best;
        }
        return best;
    }

    /** Moves that solve a patch or at least bring it nearer, and that end where they began. */
    private Moves loop(Puzzle patch) {
        Moves forth = beam.apply(patch);
        int end = forth.applyTo(patch.start()).blank();
        Moves loop = new Moves.Builder()
                .add(forth)
                .add(Gap.straight(patch.size(), end, patch.goal().blank()))
                .build();
        ToIntFunction<Board> distance = Heuristics.MANHATTAN.towards(patch.goal());
        if (distance.applyAsInt(loop.applyTo(patch.start())) < distance.applyAsInt(patch.start())) {
            return loop;
        }
        Moves back = beam.apply(patch.reversed());
        return back.applyTo(patch.goal()).equals(patch.start()) ? back.inverse() : Rows.solve(patch, () -> {});
    }
}
