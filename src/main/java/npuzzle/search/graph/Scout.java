package npuzzle.search.graph;

import npuzzle.board.space.State;
import npuzzle.board.space.Step;
import npuzzle.board.space.Successors;
import npuzzle.heuristic.evaluator.Evaluator;

/**
 * Brings into the processor's cache what A* will soon need, and changes nothing else. From each node that it takes, A*
 * follows every move that lowers h before it takes the next. So the scout walks those moves from many nodes, and then
 * reads all their slots in the index together, which is far quicker than one after another.
 */
final class Scout {
    static final int NODES_AT_ONCE = 32;

    private final Nodes nodes;
    private final NodeIndex index;
    private final Packing packing;
    private final Successors successors;
    private final long[] sums = new long[32 * NODES_AT_ONCE];
    private int count;

    Scout(Nodes nodes, NodeIndex index, Packing packing, Successors successors) {
        this.nodes = nodes;
        this.index = index;
        this.packing = packing;
        this.successors = successors;
    }

    void readAhead(Graph graph, OpenList.Bucket next, Evaluator heuristic) {
        int read = 0;
        for (int place = 0; place < NODES_AT_ONCE; place++) {
            read |= nodes.peek(next.peek(place));
        }
        count = 0;
        for (int place = 0; place < NODES_AT_ONCE; place++) {
            State state = graph.stateOf(next.peek(place));
            descend(state, graph.sum(), nodes.step(next.peek(place)), next.h, heuristic);
        }
        for (int i = 0; i < count; i++) {
            read |= index.peek(sums[i]);
        }
        index.keep(read);
    }

    private void descend(State state, long sum, int lastStep, int h, Evaluator heuristic) {
        for (int step : successors.of(state, lastStep)) {
            if (count == sums.length) {
                return;
            }
            long childSum = sum + packing.sumChange(state, step);
            sums[count++] = childSum;
            int childH = heuristic.afterStep(state, h, step);
            if (childH < h) {
                state.play(step);
                descend(state, childSum, step, childH, heuristic);
                state.play(Step.back(step));
            }
        }
    }
}
