package npuzzle.search.beam;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** A solvable problem as the beam sees it, with estimates of its size. */
public final class BeamProblem {
    /** Boards of up to this many cells have weights of their own. */
    private static final int MAX_SMALL_CELLS = 25;

    /** So have those of up to this many. */
    private static final int MAX_MEDIUM_CELLS = 49;

    /** The beam ignores the tiles of a label that fills this share of the board. With fewer it finds longer paths. */
    private static final double BACKGROUND = 0.95;

    private final Puzzle puzzle;
    private final Metric metric;

    /** The problem with its stars, if the beam ignores the tiles that they stand for. */
    private final @Nullable LoosePuzzle partial;

    /** By tile and axis, what a move there and back costs. It is null if all moves cost the same. */
    private final int @Nullable [] roundTrips;

    private final boolean hasty;
    private final int distance;

    private BeamProblem(
            Puzzle puzzle, Metric metric, @Nullable LoosePuzzle partial, int @Nullable [] roundTrips, boolean hasty) {
        this.puzzle = puzzle;
        this.metric = metric;
        this.partial = partial;
        this.roundTrips = roundTrips;
        this.hasty = hasty;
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
                .map(BeamProblem::withoutBackground)
                .filter(loose -> 2 * Collections.frequency(loose.goal().cells(), LooseGoal.ANY)
                        >= loose.size().cells());
        return new BeamProblem(
                problem.numbered(),
                problem.metric(),
                partial.orElse(null),
                problem.hasCosts() ? roundTrips(problem) : null,
                false);
    }

    /** Where nearly all tiles are alike and the goal names every cell, those tiles are right as soon as the others are. */
    private static LoosePuzzle withoutBackground(LoosePuzzle loose) {
        List<String> goal = loose.goal().cells();
        String median = goal.stream().sorted().toList().get(goal.size() / 2); // A label on most cells is the median.
        if (goal.contains(LooseGoal.ANY) || Collections.frequency(goal, median) < BACKGROUND * goal.size()) {
            return loose;
        }
        List<String> open = goal.stream()
                .map(label -> label.equals(median) ? LooseGoal.ANY : label)
                .toList();
        return new LoosePuzzle(loose.start(), new LooseGoal(loose.size(), open));
    }

    private static int[] roundTrips(Problem problem) {
        return IntStream.range(0, problem.size().cells())
                .flatMap(tile -> IntStream.of(
                        problem.cost(tile, Move.UP) + problem.cost(tile, Move.DOWN),
                        problem.cost(tile, Move.LEFT) + problem.cost(tile, Move.RIGHT)))
                .toArray();
    }

    /** Another puzzle of the same tiles. */
    BeamProblem with(Puzzle other) {
        return new BeamProblem(other, metric, null, roundTrips, hasty);
    }

    /** A part of the board, whose tiles are renumbered. The array gives the number that each had here. */
    BeamProblem withPart(Puzzle part, int[] tiles) {
        return new BeamProblem(
                part,
                metric,
                null,
                hasCosts()
                        ? IntStream.of(tiles)
                                .flatMap(tile -> IntStream.of(roundTrip(tile, 0), roundTrip(tile, 1)))
                                .toArray()
                        : null,
                hasty);
    }

    BeamProblem withoutCosts() {
        return new BeamProblem(puzzle, metric, partial, null, hasty);
    }

    /** For a beam that must give some path before a deadline, and so may be narrower. */
    BeamProblem inHaste() {
        return new BeamProblem(puzzle, metric, partial, roundTrips, true);
    }

    boolean isHasty() {
        return hasty;
    }

    boolean hasCosts() {
        return roundTrips != null;
    }

    /** What it costs to move a tile down and up again, on axis 0, or across and back, on axis 1. */
    int roundTrip(int tile, int axis) {
        return Objects.requireNonNull(roundTrips)[2 * tile + axis];
    }

    /** What the median move costs, which a few dear tiles do not shift. */
    int usualCost() {
        return hasCosts() ? sortedRoundTrips()[size().cells() - 1] / 2 : 1;
    }

    /** The round trips of all tiles, from the cheapest. */
    int[] sortedRoundTrips() {
        return IntStream.of(Objects.requireNonNull(roundTrips)).skip(2).sorted().toArray();
    }

    BeamProblem inSlides() {
        return new BeamProblem(puzzle, Metric.SINGLE, partial, roundTrips, hasty);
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
        return pushes() ? 4 : hasty ? 12 : 20;
    }

    /** The work of the narrowest beam. */
    long leastWork() {
        return (long) minWidth() * workPerNode() * likelyDepth();
    }

    /** For how many steps a beam goes on without a gain. The way round a dear tile may be long. */
    int patience() {
        return (hasCosts() ? 3 : 1) * (30 + 4 * (size().width() + size().height()));
    }

    /** A rough guess at the steps of the beam's path. */
    int likelyDepth() {
        int slides = 10 + (isPartial() ? 3 * distance : 7 * distance / 5);
        return Math.max(patience(), pushes() ? slides / 3 : slides);
    }
}
