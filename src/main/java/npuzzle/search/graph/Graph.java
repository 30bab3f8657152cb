package npuzzle.search.graph;

import java.util.List;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.board.space.StateSpace;
import npuzzle.board.space.Step;
import npuzzle.board.space.Successors;
import npuzzle.feedback.SearchEvent;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.machine.Memory;
import npuzzle.search.Budget;
import npuzzle.search.NodeCounter;
import org.jspecify.annotations.Nullable;

/**
 * The part of a state space that one search has seen. Each board is stored once, as a node that is named by an int,
 * with its g and the step from its parent.
 */
final class Graph implements AutoCloseable {
    /** Hears of each node that is expanded or reached. */
    interface Watcher {
        void saw(SearchEvent.Kind kind, int[] tiles, int g);
    }

    static final int START = 0;

    /** A smaller graph stays in the processor's cache. */
    private static final int NODES_WORTH_A_SCOUT = 1 << 15;

    private final @Nullable Watcher watcher;
    private final Successors successors;
    private final Packing packing;
    private final Memory.Lease memory;
    private final Nodes nodes;
    private final NodeIndex index;
    private final ClosedSet closed;
    private final NodeCounter counter;

    // A packed board meets the goal if it has the goal's bits wherever the mask has ones.
    private final long[] goal;
    private final long[] goalMask;

    // The one board that is unpacked, with its packed form and the sum from which its hash is made.
    private final State state;
    private final long[] packed;
    private long sum;

    private final long[] scratch;
    private int maxG;
    private @Nullable Scout scout;

    /** At first it holds only the start. Closing it frees its memory and reports its counts. */
    Graph(StateSpace space, List<Move> order, Budget budget, @Nullable Watcher watcher) {
        this.watcher = watcher;
        successors = new Successors(space, order);
        packing = new Packing(space.size().cells());
        memory = budget.machine().memory().lease();
        nodes = new Nodes(packing.words(), space.longestStep(), memory);
        index = new NodeIndex(nodes, packing, memory, budget);
        closed = new ClosedSet(nodes);
        counter = new NodeCounter(budget, packing.words());
        goalMask = packing.maskOfNamedCells(space.goal());
        goal = packing.pack(space.goal());
        state = space.start();
        packed = packing.pack(state.tiles());
        sum = packing.sum(packed);
        scratch = new long[packed.length];
        nodes.link(index.nodeOf(packed, sum), 0, 0);
    }

    /** The memory lease, from which a search also takes what its frontier needs. */
    Memory.Lease memory() {
        return memory;
    }

    ClosedSet closed() {
        return closed;
    }

    /** The nodes are numbered from 0, in the order that they were first seen. */
    int size() {
        return nodes.size();
    }

    /** The cost of the best known path to a node. Until the node has a parent, it is more than any path's. */
    int g(int node) {
        return nodes.g(node);
    }

    /** The greatest g that a node has had. */
    int maxG() {
        return maxG;
    }

    boolean isNew(int node) {
        return nodes.isNew(node);
    }

    /** Unpacks a node's board. A graph has only one such state, so the next call changes it. */
    State stateOf(int node) {
        nodes.read(node, scratch);
        state.blankIsIn(packing.become(scratch, packed, state.tiles(), state.blank()));
        sum = packing.sum(packed);
        return state;
    }

    /** The {@link Packing#sum} of that state. */
    long sum() {
        return sum;
    }

    /** Now and then sends a {@link Scout} ahead, from the nodes that A* will take next. */
    void readAhead(OpenList.Bucket next, Evaluator heuristic) {
        if (next.size() % Scout.NODES_AT_ONCE == 0 && size() > NODES_WORTH_A_SCOUT) {
            scout = scout == null ? new Scout(nodes, index, packing, successors) : scout;
            scout.readAhead(this, next, heuristic);
        }
    }

    boolean isGoal(int node) {
        nodes.read(node, scratch);
        for (int word = 0; word < goal.length; word++) {
            if ((scratch[word] & goalMask[word]) != goal[word]) {
                return false;
            }
        }
        return true;
    }

    /** The steps that lead on from a node. The budget may end the search here. */
    int[] expand(int node, State itsState) {
        counter.check();
        report(SearchEvent.Kind.EXPAND, node, g(node));
        int[] steps = successors.of(itsState, node == START ? Step.NONE : nodes.step(node));
        counter.add(1, steps.length);
        if (scout == null) {
            prefetch(steps);
        }
        return steps;
    }

    /** The node that a step leads to. If it is new, it must be given a parent next. */
    int child(State parent, int step) {
        packing.play(packed, parent, step, scratch);
        return index.nodeOf(scratch, sum + packing.sumChange(parent, step));
    }

    /** The node of this graph that has the board of another graph's node, or {@link NodeIndex#ABSENT}. */
    int find(Graph other, int node) {
        other.nodes.read(node, scratch);
        return index.find(scratch, packing.sum(scratch));
    }

    /** Records a node's best known path, by that path's last step and its cost. */
    void setParent(int child, int step, int g) {
        if (watcher != null) {
            SearchEvent.Kind again = closed.contains(child) ? SearchEvent.Kind.REOPENED : SearchEvent.Kind.IMPROVED;
            report(isNew(child) ? SearchEvent.Kind.NEW : again, child, g);
        }
        maxG = Math.max(maxG, g);
        nodes.link(child, g, step);
    }

    /** Notes a path to a node that is no better than the known one. */
    void discard(int child, int g) {
        report(SearchEvent.Kind.DISCARDED, child, g);
    }

    /** Follows the parents back to the start. */
    Moves pathTo(int last) {
        Moves.Builder back = new Moves.Builder();
        for (int node = last; node != START; ) {
            int step = Step.back(nodes.step(node));
            Step.appendTo(back, step);
            node = child(stateOf(node), step);
        }
        return back.build().inverse();
    }

    @Override
    public void close() {
        counter.close();
        memory.close();
    }

    /** Most of the time goes on waiting for the index, so the slots of all the children are read together. */
    private void prefetch(int[] steps) {
        int read = 0;
        for (int step : steps) {
            read |= index.peek(sum + packing.sumChange(state, step));
        }
        index.keep(read);
    }

    private void report(SearchEvent.Kind kind, int node, int g) {
        if (watcher != null) {
            nodes.read(node, scratch);
            watcher.saw(kind, packing.unpack(scratch), g);
        }
    }
}
