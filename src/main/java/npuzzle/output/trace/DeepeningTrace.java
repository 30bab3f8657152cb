package npuzzle.output.trace;

import java.util.ArrayList;
import java.util.List;
import npuzzle.feedback.SearchEvent;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import npuzzle.solver.SearchResult;

/**
 * Iterative deepening or IDA* for people: each iteration's boards in the order of their visits, indented by their
 * depth.
 */
final class DeepeningTrace implements Trace {
    private final TracedSearch search;
    private final Sink out;
    private final List<SearchEvent> path = new ArrayList<>();
    private int iterations;
    private double leastCutOff;

    DeepeningTrace(TracedSearch search, Sink out) {
        this.search = search;
        this.out = out;
    }

    @Override
    public void accept(SearchEvent event) {
        int depth = event.depth();
        if (depth == 0) {
            out.print(iterations++ == 0 ? search.legend() : "\n");
            out.print(
                    search.informed()
                            ? "bound " + Text.number(iterations == 1 ? event.f() : leastCutOff)
                            : "depth limit " + iterations);
            out.print("\n  " + node(event) + "\n");
            leastCutOff = Double.POSITIVE_INFINITY;
        } else if (event.kind() != SearchEvent.Kind.EXPAND) {
            boolean cutOff = event.kind() == SearchEvent.Kind.DISCARDED;
            leastCutOff = cutOff ? Math.min(leastCutOff, event.f()) : leastCutOff;
            out.print("  ".repeat(depth) + search.move(path.get(depth - 1), event) + " " + node(event)
                    + (cutOff ? "  cut off\n" : "\n"));
        }
        path.subList(depth, path.size()).clear();
        path.add(event);
    }

    @Override
    public void finish(SearchResult result) {
        if (iterations > 0) {
            out.print(result.moves().isPresent() ? "\nThe last board is the goal.\n\n" : "\n");
        }
    }

    private String node(SearchEvent node) {
        return search.board(node) + (search.informed() ? "  " + search.costs(node) : "");
    }
}
