package npuzzle.output;

import java.util.Locale;
import java.util.function.Consumer;
import npuzzle.notation.Notation;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Result;
import npuzzle.solver.SearchEvent;

/** Writes the events of a search as they happen. */
public interface Trace extends Consumer<SearchEvent> {
    /** Says how the search ended. */
    default void finish(Result result) {}

    static Trace json(Consumer<String> out) {
        return event -> out.accept(Json.line(new Report()
                .put("event", event.kind().name().toLowerCase(Locale.ROOT))
                .put("board", event.board())
                .put("g", event.g())
                .put("h", event.h())
                .put("f", event.f(), 6)));
    }

    static Trace text(Algorithm algorithm, int depthLimit, Notation notation, Consumer<String> out) {
        return algorithm == Algorithm.IDS
                ? new DeepeningTrace(notation, out)
                : new FrontierTrace(algorithm, depthLimit, notation, out);
    }
}
