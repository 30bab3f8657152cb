package npuzzle.search.idastar;

import java.util.List;
import npuzzle.pattern.colour.Ending;
import npuzzle.pattern.colour.LineLookup;
import npuzzle.search.Budget;
import npuzzle.search.NodeCounter;
import npuzzle.search.PathConsumer;
import npuzzle.search.SearchContext;

/** An iteration in the multi-tile metric: the paths of one length that end along a row, and then along a column. */
final class LineIteration implements Iteration {
    /** After so many nodes, an iteration is worth splitting among threads. */
    private static final int NODES_WORTH_SPLITTING = 20_000;

    private static final int MIN_SUBTREES = 200;

    private final Budget budget;
    private final List<Ending> endings;
    private final List<List<LineLookup>> lookups;
    private final boolean maySplit;

    /** By ending: for paths of an even length, which begin along a column, and for those of an odd length. */
    private final int[][] estimates = new int[2][2];

    /** There is a list of lookups for each ending. */
    LineIteration(SearchContext context, List<List<LineLookup>> lookups, boolean maySplit) {
        budget = context.budget();
        endings = Ending.both(context.puzzle());
        this.lookups = lookups;
        this.maySplit = maySplit && budget.machine().workers().threads() > 1;
        for (int i = 0; i < endings.size(); i++) {
            estimates[i][0] = endings.get(i).estimate(lookups.get(i), false);
            estimates[i][1] = endings.get(i).estimate(lookups.get(i), true);
        }
    }

    @Override
    public int estimate() {
        return Math.min(Math.min(estimates[0][0], estimates[0][1]), Math.min(estimates[1][0], estimates[1][1]));
    }

    @Override
    public long search(long bound, PathConsumer paths) {
        int length = (int) bound;
        boolean taken = false;
        for (int i = 0; i < endings.size() && !taken; i++) {
            taken = estimates[i][length % 2] <= length && search(endings.get(i), lookups.get(i), length, paths);
        }
        return bound + 1;
    }

    private boolean search(Ending ending, List<LineLookup> tables, int length, PathConsumer paths) {
        if (maySplit && budget.generated() >= NODES_WORTH_SPLITTING) {
            return searchSubtrees(ending, tables, length, paths);
        }
        try (NodeCounter counter = new NodeCounter(budget)) {
            return new LineSearch(ending, tables, length).search(new int[0], counter, paths) != null;
        }
    }

    /** A subtree holds the paths that make their first few turns in one way. */
    private boolean searchSubtrees(Ending ending, List<LineLookup> tables, int length, PathConsumer paths) {
        int depth = 0;
        int count = 1;
        while (count < MIN_SUBTREES && depth + 1 < length) {
            count *= choices(ending, length, depth++);
        }
        int turns = depth;
        Subtrees subtrees = new Subtrees(count);
        subtrees.search(
                budget,
                () -> {
                    LineSearch search = new LineSearch(ending, tables, length);
                    return subtree -> {
                        try (NodeCounter counter = new NodeCounter(budget, () -> subtrees.wanted(subtree))) {
                            return search.search(prefix(ending, length, turns, subtree), counter, path -> true);
                        }
                    };
                },
                paths::take);
        return !subtrees.wanted(count - 1);
    }

    private static int[] prefix(Ending ending, int length, int turns, int subtree) {
        int[] lines = new int[turns];
        for (int turn = turns - 1, rest = subtree; turn >= 0; rest /= choices(ending, length, turn--)) {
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
