package npuzzle.search.beam;

import java.util.Set;
import java.util.function.DoubleConsumer;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.machine.Machine;
import npuzzle.machine.Workers;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import org.jspecify.annotations.Nullable;

/** Beam search: near shortest, with no proof. */
public final class BeamEngine implements Engine {
    public static final BeamEngine INSTANCE = new BeamEngine();

    /** The nodes of a narrow beam, which takes a few milliseconds. */
    public static final long NARROW = 100_000;

    /** The nodes of a wide beam, which takes a second or two. */
    public static final long WIDE = 3_000_000;

    private BeamEngine() {}

    @Override
    public Set<Ability> abilities() {
        return Set.of();
    }

    @Override
    public void search(SearchContext context) {
        searchNarrowly(context);
        searchWidely(context);
    }

    /** Gives a first path, unless the puzzle is so long that no beam is quick. */
    public void searchNarrowly(SearchContext context) {
        if (!isLong(context.puzzle())) {
            search(context, NARROW);
        }
    }

    /** Gives the usual path. On a small board, half the work already finds a shortest one more often than not. */
    public void searchWidely(SearchContext context) {
        search(context, context.puzzle().size().cells() <= Weights.MAX_SMALL_CELLS ? WIDE / 2 : WIDE);
    }

    /** Searches with so many nodes from each end, and shows the progress on a long puzzle. */
    public void search(SearchContext context, long work) {
        Machine machine = context.budget().machine();
        DoubleConsumer progress =
                isLong(context.puzzle()) ? share -> machine.progress().accept("beam search", share) : share -> {};
        try {
            search(context, work, progress);
        } finally {
            progress.accept(1);
        }
    }

    /**
     * From the start and from the goal at once. The two paths differ, and the shorter is kept. Very long ones differ by
     * little, so there one is enough.
     */
    void search(SearchContext context, long work, DoubleConsumer progress) {
        if (context.incumbent().proved()) {
            return;
        }
        SearchStatistics statistics = context.incumbent().begin(this);
        Puzzle puzzle = context.puzzle();
        Beams beams = new Beams(context.budget());
        Workers workers = context.budget().machine().workers();
        @Nullable Moves[] paths = new Moves[Beams.leastWork(puzzle) > WIDE ? 1 : 2];
        try {
            workers.forEach(
                    paths.length,
                    () -> end -> paths[end] = end == 0
                            ? beams.solve(puzzle, work, progress)
                            : beams.solve(puzzle.reversed(), work, share -> {}).inverse());
        } finally {
            for (Moves path : paths) {
                if (path != null) {
                    context.incumbent().offer(path, statistics);
                }
            }
        }
    }

    private static boolean isLong(Puzzle puzzle) {
        return Beams.leastWork(puzzle) > NARROW;
    }
}
