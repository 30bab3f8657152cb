package npuzzle.search.multi;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.pattern.colour.ColourTable;
import npuzzle.search.Budget;
import npuzzle.search.SearchStatistics;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.variant.Ladder;
import npuzzle.search.variant.VariantProblem;
import org.jspecify.annotations.Nullable;

/** IDA* in the multi-tile metric: each length in turn, and for each length both endings. */
final class LineIdaStar {
    private static final int NANOS_PER_NODE = 60;

    /** After so many nodes, a pass is worth sharing among threads. */
    private static final int NODES_BEFORE_SHARING = 20_000;

    private static final int MIN_SHARES = 200;

    private final List<Ending> endings;
    private final List<Ladder<LineLookup>> tables;
    private final VariantProblem context;
    private final Budget budget;
    private final SearchStatistics statistics;

    /** There is a ladder for each ending. */
    LineIdaStar(Puzzle puzzle, List<Ladder<LineLookup>> tables, VariantProblem context) {
        endings = Ending.both(puzzle);
        this.tables = tables;
        this.context = context;
        budget = context.budget();
        statistics = context.begin(IdaStarEngine.INSTANCE);
        statistics.guidedBy(ColourTable.HEURISTIC);
    }

    /** The start must not be the goal. */
    void search() {
        while (!context.proved()) {
            List<List<LineLookup>> lookups =
                    List.of(tables.get(0).lookups(budget), tables.get(1).lookups(budget));
            int[][] estimates = {estimates(0, lookups), estimates(1, lookups)};
            int least =
                    Math.min(Math.min(estimates[0][0], estimates[0][1]), Math.min(estimates[1][0], estimates[1][1]));
            statistics.estimated(least);
            context.prove(least);
            int length = context.lowerBound();
            Moves path = null;
            for (int i = 0; i < endings.size() && path == null; i++) {
                if (estimates[i][length % 2] <= length) {
                    path = pass(endings.get(i), tables.get(i), lookups.get(i), length);
                }
            }
            if (path != null) {
                context.offer(path, statistics);
            } else {
                context.prove(length + 1);
            }
        }
    }

    /** For paths of an even length, which begin along a column, and for those of an odd length. */
    private int[] estimates(int ending, List<List<LineLookup>> lookups) {
        return new int[] {
            endings.get(ending).estimate(lookups.get(ending), false),
            endings.get(ending).estimate(lookups.get(ending), true)
        };
    }

    private @Nullable Moves pass(Ending ending, Ladder<LineLookup> ladder, List<LineLookup> lookups, int length) {
        long before = budget.generated();
        try {
            return before < NODES_BEFORE_SHARING || budget.machine().workers().threads() == 1
                    ? new LineSearch(ending, lookups, length, budget).search(new int[0], () -> true)
                    : shared(ending, lookups, length);
        } finally {
            ladder.spend((budget.generated() - before) * NANOS_PER_NODE);
        }
    }

    /** A share is the paths that begin in one way. The first share with a path wins, so threads do not change the moves. */
    private @Nullable Moves shared(Ending ending, List<LineLookup> lookups, int length) {
        int depth = 0;
        int shares = 1;
        while (shares < MIN_SHARES && depth + 1 < length) {
            shares *= choices(ending, length, depth++);
        }
        int turns = depth;
        @Nullable Moves[] paths = new Moves[shares + 1];
        AtomicInteger winner = new AtomicInteger(shares);
        budget.machine().workers().forEach(shares, () -> {
            LineSearch search = new LineSearch(ending, lookups, length, budget);
            return share -> {
                if (share < winner.get()) {
                    budget.spend(0, 0);
                    paths[share] = search.search(prefix(ending, length, turns, share), () -> share < winner.get());
                    if (paths[share] != null) {
                        winner.accumulateAndGet(share, Math::min);
                    }
                }
            };
        });
        return paths[winner.get()];
    }

    private static int[] prefix(Ending ending, int length, int turns, int share) {
        int[] lines = new int[turns];
        for (int turn = turns - 1, rest = share; turn >= 0; rest /= choices(ending, length, turn--)) {
            lines[turn] = rest % choices(ending, length, turn);
        }
        return lines;
    }

    /** How many lines there are to turn into, after some turns. */
    private static int choices(Ending ending, int length, int turns) {
        return (length - turns) % 2 == 0
                ? ending.size().height()
                : ending.size().width();
    }
}
