package npuzzle.search.graph;

/** CLOSED, the nodes that have had their turn. All other nodes of the graph are its frontier. */
final class ClosedSet {
    private final Nodes nodes;
    private int size;
    private int maxFrontier;

    /** A node's membership is one bit beside its g, which the search has just read anyway. */
    ClosedSet(Nodes nodes) {
        this.nodes = nodes;
    }

    boolean contains(int node) {
        return nodes.isClosed(node);
    }

    /** The node must be open. */
    void add(int node) {
        maxFrontier = maxFrontier();
        nodes.flipClosed(node);
        size++;
    }

    void remove(int node) {
        if (contains(node)) {
            nodes.flipClosed(node);
            size--;
        }
    }

    /** The most nodes that have been open at once. */
    int maxFrontier() {
        return Math.max(maxFrontier, nodes.size() - size);
    }
}
