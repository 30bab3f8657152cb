package npuzzle.search.beam;

import java.util.Set;
import java.util.function.DoubleConsumer;
import npuzzle.board.Moves;
import npuzzle.machine.Machine;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/** Beam search, which finds a path that is nearly shortest and proves nothing. */
public final class BeamEngine implements Engine {
    public static final BeamEngine INSTANCE = new BeamEngine();

    /** The work of a narrow beam, which takes a few milliseconds. */
    public static final long NARROW = 100_000;

    /** The work of a wide beam, which takes a second or two. */
    public static final long WIDE = 3_000_000;

    /** Under a deadline, each beam is this many times as wide as the one before. */
    private static final int WIDENING = 3;

    private BeamEngine() {}

    @Override
    public Set<Ability> abilities() {
        return Set.of();
    }

    @Override
    public void search(SearchContext context) {
        hurry(context);
        searchNarrowly(context);
        searchWidely(context);
    }

    /** Under a deadline, runs ever wider beams that are quicker than a narrow one, from the start alone. */
    public void hurry(SearchContext context) {
        BeamProblem problem = BeamProblem.of(context.problem()).inHaste();
        for (long work = problem.leastWork(); context.budget().hasDeadline() && 2 * work <= NARROW; work *= WIDENING) {
            context.budget().checkTime();
            searchFromBothEnds(context, problem, work, share -> {});
        }
    }

    /** Gives a first path, unless the path is so long that no beam is quick. */
    public void searchNarrowly(SearchContext context) {
        if (leastWork(context) <= NARROW) {
            search(context, NARROW);
        }
    }

    /** Gives the usual path. */
    public void searchWidely(SearchContext context) {
        BeamProblem problem = BeamProblem.of(context.problem());
        long work = usualWork(problem);
        // A deadline may come before that beam is through, so narrower beams go first.
        long first = problem.leastWork() <= NARROW ? WIDENING * NARROW : problem.leastWork();
        for (long less = first; context.budget().hasDeadline() && 2 * less <= work; less *= WIDENING) {
            search(context, less);
        }
        search(context, work);
    }

    /** A small board or a partial goal gains little from the full work, and gets less. */
    private static long usualWork(BeamProblem problem) {
        if (problem.isPartial()) {
            return WIDE / 6;
        } else if (problem.hasCosts()) {
            return problem.size().cells() <= 16 ? WIDE / 3 : WIDE;
        }
        return problem.isSmall() && !problem.pushes() ? WIDE / 2 : WIDE;
    }

    /** Searches with so much work from each end, and shows the progress if that takes long. */
    public void search(SearchContext context, long work) {
        Machine machine = context.budget().machine();
        DoubleConsumer progress = Math.max(work, leastWork(context)) > NARROW
                ? share -> machine.listener().progress("beam search", share)
                : share -> {};
        try {
            search(context, work, progress);
        } finally {
            progress.accept(1);
        }
    }

    /** A light shuffle may have been made slide by slide. A beam of slides then retraces it best, in either metric. */
    void search(SearchContext context, long work, DoubleConsumer progress) {
        BeamProblem problem = BeamProblem.of(context.problem());
        searchFromBothEnds(context, problem, work, progress);
        if (problem.pushes() && problem.isLight()) {
            searchFromBothEnds(context, problem.inSlides(), work, progress);
        }
    }

    /** Very long paths differ by little, and a partial goal is no board to begin at, so those get only one beam. So does haste. */
    private void searchFromBothEnds(SearchContext context, BeamProblem problem, long work, DoubleConsumer progress) {
        if (context.incumbent().proved() || aimsTooFar(context, problem)) {
            return;
        }
        SearchStatistics statistics = context.incumbent().begin(this);
        Beams beams = new Beams(context.budget());
        @Nullable
        Moves[] paths = new Moves[problem.isPartial() || problem.isHasty() || problem.leastWork() > WIDE ? 1 : 2];
        try {
            context.budget().machine().workers().forEach(paths.length, () -> end -> {
                if (end == 0) {
                    beams.solve(problem, work, progress, path -> paths[0] = path);
                } else {
                    BeamProblem reversed = problem.with(problem.puzzle().reversed());
                    beams.solve(reversed, work, share -> {}, path -> paths[1] = path.inverse());
                }
            });
        } finally {
            // The paths are offered in a fixed order, so that a tie does not depend on the threads.
            for (Moves path : paths) {
                if (path != null) {
                    context.incumbent().offer(path, statistics);
                }
            }
        }
    }

    /** Where several boards meet the goal, the path in hand may lead to a far nearer one than the beam's. */
    private static boolean aimsTooFar(SearchContext context, BeamProblem problem) {
        return context.space().onlyGoal() == null
                && !problem.isSmall()
                && context.incumbent().cost() / problem.usualCost() < problem.likelyDepth() / 2;
    }

    private static long leastWork(SearchContext context) {
        return BeamProblem.of(context.problem()).leastWork();
    }
}
