package npuzzle.search.auto;

import static npuzzle.search.auto.PlanStep.Search.ASTAR;
import static npuzzle.search.auto.PlanStep.Search.BREADTH_FIRST_IDASTAR;
import static npuzzle.search.auto.PlanStep.Search.CROPPED_ASTAR;
import static npuzzle.search.auto.PlanStep.Search.CROPPED_ASTAR_IN_SLIDES;
import static npuzzle.search.auto.PlanStep.Search.EXACT_TABLE;
import static npuzzle.search.auto.PlanStep.Search.GLANCE;
import static npuzzle.search.auto.PlanStep.Search.HASTY_BEAMS;
import static npuzzle.search.auto.PlanStep.Search.IDASTAR;
import static npuzzle.search.auto.PlanStep.Search.LONG_PROOF;
import static npuzzle.search.auto.PlanStep.Search.MANHATTAN_BOUND;
import static npuzzle.search.auto.PlanStep.Search.NARROW_BEAM;
import static npuzzle.search.auto.PlanStep.Search.ROWS;
import static npuzzle.search.auto.PlanStep.Search.SHORTENER;
import static npuzzle.search.auto.PlanStep.Search.WIDE_BEAMS;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.pattern.PatternLayout;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchOptions;
import npuzzle.search.TableKind;

/** Chooses the steps of the default search from the rules and the size. {@code docs/methods.md} has them as a table. */
public final class Plans {
    /** Up to this many cells, one goal board is quick to prove with tables. */
    public static final int MAX_CELLS_QUICK = 16;

    /** More than any puzzle of 12 cells has, or one of 25 cells with five named tiles, or the fringe of a 4x4 board. */
    private static final double MOST_BOARDS_QUICK_WITH_TABLES = 6e8;

    /** Boards times cells: more than any puzzle of 10 cells has, or the first row of a 4x4 board. */
    private static final double MOST_WORK_QUICK_WITHOUT = 1e8;

    /** A few milliseconds. */
    private static final PlanStep FIRST_GLANCE = PlanStep.of(GLANCE).cappedAt(2_000_000);

    /** A second or so. Each two moves between bound and path multiply its work. */
    private static final PlanStep SECOND_GLANCE =
            PlanStep.of(GLANCE).cappedAt(800_000_000).onlyIf(known -> known.cost() - known.lowerBound() <= 12);

    /** The work of an A* that only tries its luck, which takes a tenth of a second. */
    private static final long SHORT_ASTAR = 8_000_000;

    /** A short A* finds no path of more steps than this. Under costs the lower bound does not count steps. */
    private static final long HOPELESS = 120;

    /** A weighted A* is tried on a board whose Manhattan distance is at most this. */
    private static final long NEAR = 60;

    /** The work of an IDA* without tables that takes over, unasked, from an A* that filled the memory. */
    private static final long SPARE_IDASTAR = 200_000_000;

    /** Under a deadline, a proof gets this share of the time before a path is secured without one. */
    private static final double FIRST_TRY = 0.25;

    private final StateSpace space;
    private final SearchOptions options;
    private final TableKind tables;
    private final int cells;
    private final boolean hasDeadline;
    private final List<PlanStep> steps = new ArrayList<>();

    Plans(SearchContext context) {
        space = context.space();
        options = context.options();
        tables = TableKind.of(space);
        cells = space.size().cells();
        hasDeadline = context.budget().hasDeadline();
    }

    List<PlanStep> toSolve() {
        BadRequest.unless(
                options.checkpoint() == null || tables == TableKind.PATTERNS,
                "{checkpoint} is for the ordinary puzzle on up to " + PatternLayout.MAX_CELLS
                        + " cells: distinct tiles, an exact goal and moves that each count 1");
        if (!space.isOrdinary()) {
            add(MANHATTAN_BOUND);
        }
        if (options.optimal()) {
            if (space.isOrdinary() && tables == TableKind.NONE) {
                addShortPath();
            }
            steps.addAll(proof());
            return steps;
        }
        if (isQuick()) {
            if (hasDeadline) {
                steps.add(proof().get(0).withShareOfTime(FIRST_TRY));
                add(HASTY_BEAMS, NARROW_BEAM);
            }
            steps.addAll(proof());
        }
        addShortPath(); // After a proof, these steps are reached only if it ran out of memory.
        return steps;
    }

    List<PlanStep> toImprove() {
        add(MANHATTAN_BOUND);
        if (space.isOrdinary()) {
            steps.addAll(List.of(FIRST_GLANCE, SECOND_GLANCE));
        } else if (isQuick() || (tables == TableKind.GOALS && cells <= MAX_CELLS_QUICK)) {
            // The shortener keeps the path's last board, so only a proof is sure to find a better one.
            addShortPath();
            steps.addAll(proof());
        }
        add(SHORTENER);
        return steps;
    }

    /** Whether a proof is so sure to be quick that it is made unasked. */
    private boolean isQuick() {
        return switch (tables) {
            case PATTERNS, LINES -> cells <= MAX_CELLS_QUICK;
            case GOALS -> space.merged().boards() <= MOST_BOARDS_QUICK_WITH_TABLES;
            case NONE -> space.merged().boards() * cells <= MOST_WORK_QUICK_WITHOUT;
        };
    }

    /** The search that proves a path soonest, and then any that needs less memory. */
    private List<PlanStep> proof() {
        PlanStep idaStar = PlanStep.of(IDASTAR);
        if (tables == TableKind.GOALS) {
            return List.of(PlanStep.of(BREADTH_FIRST_IDASTAR));
        } else if (tables == TableKind.NONE && !space.isOrdinary()) {
            // A* meets each board once, which these rules repay.
            return List.of(PlanStep.of(ASTAR), options.optimal() ? idaStar : idaStar.cappedAt(SPARE_IDASTAR));
        } else if (tables == TableKind.PATTERNS && cells <= PatternLayout.MAX_EXACT_CELLS) {
            return List.of(PlanStep.of(options.batch() ? EXACT_TABLE : ASTAR), idaStar);
        }
        return List.of(tables == TableKind.PATTERNS && cells > MAX_CELLS_QUICK ? PlanStep.of(LONG_PROOF) : idaStar);
    }

    /** From the cheapest search to the dearest. The glances and the short A* may still prove a path. */
    private void addShortPath() {
        add(HASTY_BEAMS, ROWS);
        if (space.isOrdinary()) {
            // Under a deadline a better path matters more than a chance of a proof.
            PlanStep narrow = PlanStep.of(NARROW_BEAM);
            steps.addAll(hasDeadline ? List.of(narrow, FIRST_GLANCE) : List.of(FIRST_GLANCE, narrow));
            steps.addAll(List.of(SECOND_GLANCE, PlanStep.of(WIDE_BEAMS)));
            return;
        }
        steps.add(PlanStep.of(ASTAR)
                .cappedAt(SHORT_ASTAR)
                .onlyIf(known -> space.hasCosts() || known.lowerBound() <= HOPELESS));
        // The beam aims at one of the boards that meet the goal, which may be far even where another is near.
        if (space.onlyGoal() == null) {
            addWeighted(CROPPED_ASTAR_IN_SLIDES);
            if (space.hasCosts()) {
                addWeighted(CROPPED_ASTAR);
            }
        }
        add(NARROW_BEAM, WIDE_BEAMS);
    }

    /** For a board near its goal. A weight promises nothing to a path that is within that factor of the bound. */
    private void addWeighted(PlanStep.Search search) {
        for (int weight : List.of(2, 3, 5)) {
            steps.add(PlanStep.of(search)
                    .weighted(weight)
                    .cappedAt(3 * SHORT_ASTAR)
                    .onlyIf(known -> known.cost() > weight * known.lowerBound()
                            && Evaluators.manhattanDistance(space.inSlides()) <= NEAR));
        }
    }

    private void add(PlanStep.Search... searches) {
        for (PlanStep.Search search : searches) {
            steps.add(PlanStep.of(search));
        }
    }
}
