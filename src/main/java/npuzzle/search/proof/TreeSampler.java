package npuzzle.search.proof;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Puzzle;
import npuzzle.pattern.Expander;
import npuzzle.pattern.Lookup;
import npuzzle.search.Budget;

/**
 * Estimates the size of a search tree by stratified sampling, after Chen. It goes down one depth at a time. Of the
 * nodes with equal slack it keeps a few hundred, each weighted by how many it stands for. The result depends on nothing
 * but the arguments.
 */
public final class TreeSampler {
    private static final int KEPT_PER_SLACK = 500;

    private final Expander expander;
    private final MoveAutomaton automaton;
    private final int stride;
    private final Random random = new Random(1);

    // One depth's sample. Each node's trail holds its number, so that a child's tells its parent.
    private long[] nodes = {};
    private double[] weights = {};

    public TreeSampler(Puzzle puzzle, List<Lookup> lookups, MoveAutomaton automaton) {
        expander = new Expander(puzzle, lookups);
        this.automaton = automaton;
        stride = expander.stride();
    }

    /** The bound must have the parity of the puzzle's paths. */
    public double expansions(int bound, Budget budget) {
        if (bound < expander.estimate()) {
            return 0;
        }
        nodes = expander.root(Math.min(bound, expander.greatestBound()));
        Expander.setTrail(nodes, 0, 0);
        weights = new double[] {1};
        double total = 0;
        for (int depth = 0; depth < bound && weights.length > 0; depth++) {
            for (double weight : weights) {
                total += weight;
            }
            budget.checkTime();
            thin(expander.expandAll(nodes, automaton));
        }
        return total;
    }

    /**
     * Walks along each stratum's weight in equal steps, and keeps the nodes that the steps land on. So each is kept in
     * proportion to its weight, and the sample's expected weight is the stratum's.
     */
    private void thin(long[] children) {
        double[] step = new double[Expander.MAX_SLACK + 1];
        for (int child = 0; child < children.length; child += stride) {
            step[expander.slack(children, child)] += weightOf(children, child) / KEPT_PER_SLACK;
        }
        double[] untilNext = new double[step.length];
        Arrays.setAll(untilNext, slack -> step[slack] * random.nextDouble());
        double[] kept = new double[children.length / stride];
        int count = 0;
        for (int child = 0; child < children.length; child += stride) {
            int slack = expander.slack(children, child);
            untilNext[slack] -= weightOf(children, child);
            if (untilNext[slack] < 0) {
                kept[count] = Math.ceil(-untilNext[slack] / step[slack]) * step[slack];
                untilNext[slack] += kept[count];
                System.arraycopy(children, child, children, count * stride, stride);
                Expander.setTrail(children, count * stride, count++);
            }
        }
        nodes = Arrays.copyOf(children, count * stride);
        weights = Arrays.copyOf(kept, count);
    }

    private double weightOf(long[] children, int child) {
        return weights[(int) (Expander.trail(children, child) >>> 2)];
    }
}
