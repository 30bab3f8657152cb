package npuzzle.output.trace;

import java.util.ArrayList;
import java.util.List;
import npuzzle.feedback.SearchEvent;
import npuzzle.output.Sink;
import npuzzle.solver.SearchResult;

/** Iterative deepening for people: each iteration's boards in the order of their visits, indented by their depth. */
final class DeepeningTrace implements Trace {
    private final TracedSearch search;
    private final Sink out;
    private final List<SearchEvent> path = new ArrayList<>();
    private int limit;

    DeepeningTrace(TracedSearch search, Sink out) {
        this.search = search;
        this.out = out;
    }

    @Override
    public void accept(SearchEvent event) {
        int depth = event.g();
        if (depth == 0) {
            out.print((limit == 0 ? search.legend() : "\n") + "depth limit " + ++limit + "\n  " + search.board(event)
                    + "\n");
        } else if (event.kind() == SearchEvent.Kind.NEW) {
            out.print("  ".repeat(depth) + search.move(path.get(depth - 1), event) + " " + search.board(event) + "\n");
        }
        path.subList(depth, path.size()).clear();
        path.add(event);
    }

    @Override
    public void finish(SearchResult result) {
        if (limit > 0) {
            out.print(result.moves().isPresent() ? "\nThe last board is the goal.\n\n" : "\n");
        }
    }
}
