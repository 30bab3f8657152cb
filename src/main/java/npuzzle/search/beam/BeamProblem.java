package npuzzle.search.beam;

import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** A solvable problem as the beam sees it, with estimates of its size. The beam takes no notice of what moves cost. */
public final class BeamProblem {
    /** Boards of up to this many cells have weights of their own. */
    private static final int MAX_SMALL_CELLS = 25;

    /** So have those of up to this many. */
    private static final int MAX_MEDIUM_CELLS = 49;

    private final Puzzle puzzle;
    private final Metric metric;

    /** The problem with its stars, if the beam ignores the tiles that they stand for. */
    private final @Nullable LoosePuzzle partial;

    private final int distance;

    private BeamProblem(Puzzle puzzle, Metric metric, @Nullable LoosePuzzle partial) {
        this.puzzle = puzzle;
        this.metric = metric;
        this.partial = partial;
        int[] goalCells = puzzle.goal().cells();
        distance = IntStream.range(0, goalCells.length)
                .filter(cell -> cell != puzzle.start().blank())
                .map(cell -> {
                    int goal = goalCells[puzzle.start().tileAt(cell)];
                    return isOpen(goal) ? 0 : size().distance(cell, goal);
                })
                .sum();
    }

    /** A goal with few open cells is better searched as a whole board, on which the evaluation sees more. */
    public static BeamProblem of(Problem problem) {
        Optional<LoosePuzzle> partial = problem.loose()
                .filter(loose -> 2 * Collections.frequency(loose.goal().cells(), LooseGoal.ANY)
                        >= loose.size().cells());
        return new BeamProblem(problem.numbered(), problem.metric(), partial.orElse(null));
    }

    /** Another puzzle in the same metric. */
    BeamProblem with(Puzzle other) {
        return new BeamProblem(other, metric, null);
    }

    BeamProblem inSlides() {
        return new BeamProblem(puzzle, Metric.SINGLE, partial);
    }

    /** What a path leaves to do, with a goal cell for every tile. Those of a partial goal are chosen anew. */
    BeamProblem after(Moves path) {
        LoosePuzzle loose = Objects.requireNonNull(partial);
        LabelledBoard end = loose.start().rearranged(path.applyTo(puzzle.start()));
        return with(new LoosePuzzle(end, loose.goal()).numbered());
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    Size size() {
        return puzzle.size();
    }

    /** Whether a step of the beam may push several tiles. */
    public boolean pushes() {
        return metric == Metric.MULTI;
    }

    /** Whether the beam ignores some tiles. */
    public boolean isPartial() {
        return partial != null;
    }

    /** Whether the beam ignores the tile that {@link #puzzle} sends to a cell. */
    public boolean isOpen(int cell) {
        return partial != null && partial.goal().cells().get(cell).equals(LooseGoal.ANY);
    }

    boolean isMedium() {
        return size().cells() <= MAX_MEDIUM_CELLS;
    }

    boolean isSmall() {
        return size().cells() <= MAX_SMALL_CELLS;
    }

    /** Whether this is a large board whose tiles are on average at most one step from their goal cells. */
    boolean isLight() {
        return !isSmall() && !isPartial() && distance <= size().cells();
    }

    /** The Manhattan distance of the tiles that the beam does not ignore. */
    int distance() {
        return distance;
    }

    /** The most children of a node, except that the root may have twice as many. */
    int branching() {
        return pushes() ? Math.max(size().width(), size().height()) - 1 : 3;
    }

    /** The work of one expansion. It is 1 in slides, where a node has two or three children. */
    int workPerNode() {
        return pushes() ? Math.max(1, (size().width() + size().height() - 2) / 4) : 1;
    }

    /** A beam of pushes may be narrower, because it has many more children to choose from. */
    int minWidth() {
        return pushes() ? 4 : 20;
    }

    /** The work of the narrowest beam. */
    long leastWork() {
        return (long) minWidth() * workPerNode() * likelyDepth();
    }

    /** For how many steps a beam goes on without a gain. */
    int patience() {
        return 30 + 4 * (size().width() + size().height());
    }

    /** A rough guess at the steps of the beam's path. */
    int likelyDepth() {
        int slides = 10 + (isPartial() ? 3 * distance : 7 * distance / 5);
        return Math.max(patience(), pushes() ? slides / 3 : slides);
    }
}
