package npuzzle.output.trace;

import static npuzzle.output.Column.column;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import npuzzle.board.Problem;
import npuzzle.feedback.SearchEvent;
import npuzzle.output.Column;
import npuzzle.output.Json;
import npuzzle.output.Sink;
import npuzzle.solver.SearchResult;

/** Writes the events of a search as they happen. */
public interface Trace extends Consumer<SearchEvent> {
    /** Says how the search ended. */
    default void finish(SearchResult result) {}

    static Trace json(Problem problem, Sink out) {
        Json json = new Json(out);
        List<Column<SearchEvent>> columns = List.of(
                column("event", event -> event.kind().name().toLowerCase(Locale.ROOT)),
                column("board", event -> problem.text(event.board())),
                column("g", SearchEvent::g),
                column("h", SearchEvent::h),
                column("f", event -> Column.rounded(event.f(), 6)));
        return event -> json.line(columns, event);
    }

    static Trace text(TracedSearch search, Sink out) {
        return search.deepens() ? new DeepeningTrace(search, out) : new FrontierTrace(search, out);
    }
}
