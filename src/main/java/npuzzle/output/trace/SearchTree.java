package npuzzle.output.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.feedback.SearchEvent;
import org.jspecify.annotations.Nullable;

/**
 * The first nodes of a search, each under the parent that gives it its best path. Of an iterative search it keeps the
 * last iteration.
 */
public final class SearchTree implements Consumer<SearchEvent> {
    /** One node of the search. */
    static final class Node {
        final List<Node> children = new ArrayList<>();
        SearchEvent reached;

        /** When it was expanded, from 1; or 0 if it was not. */
        long expansion;

        private @Nullable Node parent;
        private int level = 1;

        private Node(SearchEvent reached) {
            this.reached = reached;
        }

        private void adopt(Node child) {
            if (child.parent != null) {
                child.parent.children.remove(child);
            }
            child.parent = this;
            child.level = level + 1;
            children.add(child);
        }
    }

    final TracedSearch search;

    /** What limits the tree, unless a number of nodes does. */
    private final @Nullable Page page;

    /** In the order that they were made, so the start is first. There are none if the start was never expanded. */
    final List<Node> nodes = new ArrayList<>();

    private final int maxNodes;
    private final Map<String, Node> byBoard = new HashMap<>();

    /** The nodes whose children are being made, by {@link SearchEvent#depth}. A graph search has one at a time. */
    private final Map<Integer, Node> parents = new HashMap<>();

    private int leaves;
    private int levels;
    private long expansions;
    private long leftOut;

    /** With no number of nodes, the tree is cut to what fits a page. */
    public SearchTree(TracedSearch search, @Nullable Integer maxNodes) {
        this.search = search;
        this.maxNodes = Objects.requireNonNullElse(maxNodes, Integer.MAX_VALUE);
        page = maxNodes == null ? new Page(search.problem()) : null;
    }

    @Override
    public void accept(SearchEvent event) {
        switch (event.kind()) {
            case EXPAND -> expand(event);
            case NEW -> add(event);
            case IMPROVED, REOPENED -> move(event);
            case DISCARDED -> {
                if (search.deepens()) {
                    add(event); // IDA* has cut it off, so it is a leaf.
                }
            }
        }
    }

    public int size() {
        return nodes.size();
    }

    /** How many nodes came after the tree was full. */
    public long leftOut() {
        return leftOut;
    }

    /** The attribute that shrinks the drawing to its page, if it has one. */
    String pageSize() {
        return page == null ? "" : "size=\"" + page.inches(leaves, levels) + "\", ";
    }

    private void expand(SearchEvent event) {
        if (event.g() == 0) {
            plant(new Node(event));
        }
        expansions++;
        parents.remove(event.depth());
        Node node = byBoard.get(search.board(event));
        if (node != null && node.reached.g() == event.g()) {
            node.expansion = expansions;
            parents.put(event.depth(), node);
        }
    }

    private void plant(Node root) {
        nodes.clear();
        byBoard.clear();
        nodes.add(root);
        byBoard.put(search.board(root.reached), root);
        leaves = 1;
        levels = 1;
        expansions = 0;
        leftOut = 0;
    }

    private void add(SearchEvent event) {
        Node parent = parentOf(event);
        int wider = parent == null || parent.children.isEmpty() ? leaves : leaves + 1;
        int deeper = parent == null ? levels : Math.max(levels, parent.level + 1);
        if (parent == null || leftOut > 0 || nodes.size() == maxNodes || (page != null && !page.holds(wider, deeper))) {
            if (search.deepens()) {
                byBoard.remove(search.board(event)); // This search keeps no boards, so it may meet one again.
            }
            leftOut++;
            return;
        }
        Node node = new Node(event);
        nodes.add(node);
        byBoard.put(search.board(event), node);
        parent.adopt(node);
        leaves = wider;
        levels = deeper;
    }

    private void move(SearchEvent event) {
        Node node = byBoard.get(search.board(event));
        Node parent = parentOf(event);
        if (node != null && parent != null) {
            node.reached = event;
            node.expansion = 0;
            parent.adopt(node);
        }
    }

    private @Nullable Node parentOf(SearchEvent child) {
        return parents.get(Math.max(0, child.depth() - 1));
    }
}
