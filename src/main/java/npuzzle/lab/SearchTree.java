package npuzzle.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.solver.SearchEvent;
import org.jspecify.annotations.Nullable;

/**
 * The first nodes of a search, each under the parent that gives it its best path. Of iterative deepening it keeps the last
 * iteration.
 */
public final class SearchTree implements Consumer<SearchEvent> {
    /** How large the tree may grow. A drawing is about as wide as the leaves, and as high as the levels. */
    public interface Room {
        boolean holds(int nodes, int leaves, int levels);
    }

    /** One node of the search. */
    public static final class Node {
        private final List<Node> children = new ArrayList<>();
        private @Nullable Node parent;
        private SearchEvent reached;
        private long expansion;

        private Node(SearchEvent reached) {
            this.reached = reached;
        }

        public SearchEvent reached() {
            return reached;
        }

        /** When it was expanded, from 1; or 0 if it was not. */
        public long expansion() {
            return expansion;
        }

        public List<Node> children() {
            return Collections.unmodifiableList(children);
        }
    }

    private final Room room;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Board, Node> byBoard = new HashMap<>();

    /** By depth, the node that was expanded last. It is the parent of the next child one deeper. */
    private final Map<Integer, Node> parents = new HashMap<>();

    private int leaves;
    private int levels;
    private long expansions;
    private long leftOut;

    public SearchTree(Room room) {
        this.room = room;
    }

    @Override
    public void accept(SearchEvent event) {
        switch (event.kind()) {
            case EXPAND -> expand(event);
            case NEW -> add(event);
            case IMPROVED, REOPENED -> adopt(event);
            case DISCARDED -> {}
        }
    }

    /** In the order that they were made, so the start is first. There are none if the start was never expanded. */
    public List<Node> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    public int leaves() {
        return leaves;
    }

    public int levels() {
        return levels;
    }

    /** How many nodes came after the tree was full. */
    public long leftOut() {
        return leftOut;
    }

    private void expand(SearchEvent event) {
        if (event.g() == 0) {
            plant(new Node(event));
        }
        expansions++;
        parents.remove(event.g());
        Node node = byBoard.get(event.board());
        if (node != null && node.reached.g() == event.g()) {
            node.expansion = expansions;
            parents.put(event.g(), node);
        }
    }

    private void plant(Node root) {
        nodes.clear();
        byBoard.clear();
        nodes.add(root);
        byBoard.put(root.reached.board(), root);
        leaves = 1;
        levels = 1;
        expansions = 0;
        leftOut = 0;
    }

    private void add(SearchEvent event) {
        Node parent = parents.get(event.g() - 1);
        int wider = parent == null || parent.children.isEmpty() ? leaves : leaves + 1;
        int deeper = Math.max(levels, event.g() + 1);
        if (parent == null || leftOut > 0 || !room.holds(nodes.size() + 1, wider, deeper)) {
            byBoard.remove(event.board()); // a search that keeps no boards may meet one again
            leftOut++;
            return;
        }
        Node node = new Node(event);
        nodes.add(node);
        byBoard.put(event.board(), node);
        link(parent, node);
        leaves = wider;
        levels = deeper;
    }

    private void adopt(SearchEvent event) {
        Node node = byBoard.get(event.board());
        Node parent = parents.get(event.g() - 1);
        if (node != null && parent != null) {
            node.reached = event;
            node.expansion = 0;
            link(parent, node);
        }
    }

    private static void link(Node parent, Node child) {
        if (child.parent != null) {
            child.parent.children.remove(child);
        }
        child.parent = parent;
        parent.children.add(child);
    }
}
