package npuzzle.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.solver.SearchEvent;

/** Follows the events of A* to tell what OPEN and CLOSED hold. It lists them while they are short, and from then on only counts. */
public final class OpenAndClosed implements Consumer<SearchEvent> {
    private static final int MAX_LISTED = 12;

    /** The newest first. */
    private final List<SearchEvent> open = new ArrayList<>();

    private final List<SearchEvent> closed = new ArrayList<>();
    private long openCount = 1;
    private long closedCount;
    private boolean listed = true;

    @Override
    public void accept(SearchEvent event) {
        switch (event.kind()) {
            case EXPAND -> {
                openCount--;
                closedCount++;
            }
            case REOPENED -> {
                openCount++;
                closedCount--;
            }
            case NEW -> openCount++;
            case IMPROVED, DISCARDED -> {}
        }
        listed &= Math.max(openCount, closedCount) <= MAX_LISTED;
        if (listed && event.kind() != SearchEvent.Kind.DISCARDED) {
            open.removeIf(node -> node.board().equals(event.board()));
            closed.removeIf(node -> node.board().equals(event.board()));
            if (event.kind() == SearchEvent.Kind.EXPAND) {
                closed.add(event);
            } else {
                open.add(0, event);
            }
        }
    }

    /** Whether {@link #open} and {@link #closed} are still kept. */
    public boolean listed() {
        return listed;
    }

    /** In the order that A* will take them. */
    public List<SearchEvent> open() {
        return open.stream()
                .sorted(Comparator.comparingDouble(SearchEvent::f).thenComparingInt(node -> -node.g()))
                .toList();
    }

    /** In the order that they were expanded. */
    public List<SearchEvent> closed() {
        return List.copyOf(closed);
    }

    public long openCount() {
        return openCount;
    }

    public long closedCount() {
        return closedCount;
    }
}
