package npuzzle.search.proof;

import java.util.Arrays;
import npuzzle.automaton.MoveString;
import npuzzle.pattern.Expander;
import npuzzle.search.Budget;
import npuzzle.search.beam.Prospects;

/** One bound's tree, cut at one depth. A subtree is named by the moves that lead to it, as a {@link MoveString}. */
final class SubtreeOrder {
    /** A deeper cut orders the search better, but each subtree costs some microseconds to reach. */
    private static final int EXPANSIONS_PER_SUBTREE = 20_000;

    private static final int FEWEST = 200;
    private static final int MOST = 250_000;

    private SubtreeOrder() {}

    /**
     * Subtrees with the best evaluation come first, because a shortest path is likeliest there. The order depends on
     * the puzzle alone.
     */
    static long[] inOrderOfPromise(Tree tree, int bound, double size, Budget budget) {
        long[] prefixes = cut(tree, bound, (int) Math.max(FEWEST, Math.min(MOST, size / EXPANSIONS_PER_SUBTREE)));
        Arrays.sort(prefixes);
        Prospects prospects = new Prospects(tree.puzzle());
        long[] ranked = new long[prefixes.length];
        for (int i = 0; i < ranked.length; i++) {
            budget.checkTime();
            ranked[i] = (long) prospects.after(MoveString.moves(prefixes[i])) << Integer.SIZE | i;
        }
        Arrays.sort(ranked);
        Arrays.setAll(ranked, rank -> prefixes[(int) ranked[rank]]);
        return ranked;
    }

    /** The first depth with as many nodes as are wanted. */
    private static long[] cut(Tree tree, int bound, int wanted) {
        Expander expander = new Expander(tree.puzzle(), tree.lookups());
        long[] nodes = expander.root(bound);
        for (int depth = 0;
                depth < Math.min(bound, MoveString.MAX_LENGTH) && nodes.length / expander.stride() < wanted;
                depth++) {
            nodes = expander.expandAll(nodes, tree.automaton());
        }
        long[] prefixes = new long[nodes.length / expander.stride()];
        for (int i = 0; i < prefixes.length; i++) {
            prefixes[i] = Expander.trail(nodes, i * expander.stride());
        }
        return prefixes;
    }
}
