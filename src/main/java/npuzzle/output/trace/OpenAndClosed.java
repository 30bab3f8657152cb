package npuzzle.output.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.feedback.SearchEvent;
import npuzzle.solver.Algorithm;

/**
 * Follows the events of a graph search to tell what OPEN and CLOSED hold. It lists them while they are short, and from
 * then on only counts.
 */
final class OpenAndClosed implements Consumer<SearchEvent> {
    private static final int MAX_LISTED = 12;

    private final TracedSearch search;

    /** The newest first. */
    private final List<SearchEvent> open = new ArrayList<>();

    private final List<SearchEvent> closed = new ArrayList<>();

    /** Nodes on top of the stack that are closed before the next expansion, with no event of their own. */
    private final List<SearchEvent> atLimit = new ArrayList<>();

    private long openCount = 1;
    private long closedCount;
    private boolean listed = true;

    OpenAndClosed(TracedSearch search) {
        this.search = search;
    }

    @Override
    public void accept(SearchEvent event) {
        switch (event.kind()) {
            case EXPAND -> {
                atLimit.forEach(this::close);
                atLimit.clear();
                close(event);
            }
            case NEW -> {
                openCount++;
                list(event, open, 0);
                if (event.g() == search.depthLimit()) {
                    atLimit.add(0, event);
                }
            }
            case REOPENED -> {
                openCount++;
                closedCount--;
                list(event, open, 0);
            }
            case IMPROVED -> list(event, open, 0);
            case DISCARDED -> {}
        }
    }

    /** Whether {@link #open} and {@link #closed} are still kept. */
    boolean listed() {
        return listed;
    }

    /** In the order that the search will take them. */
    List<SearchEvent> open() {
        List<SearchEvent> next = new ArrayList<>(open);
        if (search.algorithm() == Algorithm.BFS) {
            Collections.reverse(next);
        } else if (search.algorithm() != Algorithm.DFS) {
            next.sort(Comparator.comparingDouble(SearchEvent::f).thenComparingInt(node -> -node.g()));
        }
        return next;
    }

    /** In the order that they were closed. */
    List<SearchEvent> closed() {
        return List.copyOf(closed);
    }

    long openCount() {
        return openCount;
    }

    long closedCount() {
        return closedCount;
    }

    private void close(SearchEvent node) {
        openCount--;
        closedCount++;
        list(node, closed, closed.size());
    }

    private void list(SearchEvent node, List<SearchEvent> into, int place) {
        listed &= Math.max(openCount, closedCount) <= MAX_LISTED;
        if (listed) {
            open.removeIf(known -> search.board(known).equals(search.board(node)));
            closed.removeIf(known -> search.board(known).equals(search.board(node)));
            into.add(place, node);
        }
    }
}
