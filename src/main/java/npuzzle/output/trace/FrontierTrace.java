package npuzzle.output.trace;

import java.util.List;
import java.util.Objects;
import npuzzle.feedback.SearchEvent;
import npuzzle.output.Sink;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import org.jspecify.annotations.Nullable;

/** A graph search for people: each expansion with its children, and then OPEN and CLOSED. */
final class FrontierTrace implements Trace {
    private static final int LABEL_WIDTH = 9;

    private final TracedSearch search;
    private final Sink out;
    private final OpenAndClosed lists;
    private @Nullable SearchEvent parent;
    private long expansions;

    FrontierTrace(TracedSearch search, Sink out) {
        this.search = search;
        this.out = out;
        lists = new OpenAndClosed(search);
    }

    @Override
    public void accept(SearchEvent event) {
        if (event.kind() == SearchEvent.Kind.EXPAND) {
            out.print(parent == null ? search.legend() : lists());
            parent = event;
            out.print("expansion " + ++expansions + "\n" + line("take", event) + "  from OPEN to CLOSED\n");
        } else {
            out.print(line("child " + search.move(Objects.requireNonNull(parent), event), event) + "  " + fate(event)
                    + "\n");
        }
        lists.accept(event);
    }

    @Override
    public void finish(SearchResult result) {
        out.print(parent == null ? "" : lists());
        if (result.length().isPresent()) {
            boolean atLimit = search.depthLimit() > 0 && result.length().getAsInt() == search.depthLimit();
            String taken = atLimit ? "A node at the depth limit" : "The first node in OPEN";
            out.print((search.earlyGoalTest() && parent != null ? "A child of the last expansion" : taken)
                    + " is the goal. Its parents give the path.\n\n");
        }
    }

    private String lists() {
        return lists.listed()
                ? list("OPEN", lists.open()) + list("CLOSED", lists.closed()) + "\n"
                : "  OPEN holds " + lists.openCount() + ", CLOSED " + lists.closedCount() + "\n\n";
    }

    private String list(String name, List<SearchEvent> nodes) {
        StringBuilder text = new StringBuilder();
        nodes.forEach(
                node -> text.append(line(text.isEmpty() ? name : "", node)).append('\n'));
        return text.toString();
    }

    private String line(String label, SearchEvent node) {
        return "  " + label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())) + search.board(node) + "  "
                + search.costs(node);
    }

    private String fate(SearchEvent child) {
        return switch (child.kind()) {
            case IMPROVED -> "improved in OPEN";
            case REOPENED -> "reopened from CLOSED";
            case DISCARDED ->
                search.algorithm() == Algorithm.ASTAR || search.algorithm() == Algorithm.UCS
                        ? "discarded: known by a path that " + (search.weighsMoves() ? "costs no more" : "is no longer")
                        : "discarded: seen before";
            case NEW, EXPAND ->
                child.g() == search.depthLimit() ? "new, at the depth limit: tested but not expanded" : "new";
        };
    }
}
