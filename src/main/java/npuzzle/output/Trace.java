package npuzzle.output;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.lab.Notation;
import npuzzle.lab.OpenAndClosed;
import npuzzle.solver.Result;
import npuzzle.solver.SearchEvent;
import org.jspecify.annotations.Nullable;

/** Writes the events of A* as they happen, for people or as JSON. */
public final class Trace implements Consumer<SearchEvent> {
    private final boolean json;
    private final Notation notation;
    private final Consumer<String> out;
    private final OpenAndClosed lists = new OpenAndClosed();
    private @Nullable Board parent;
    private long expansions;

    public Trace(boolean json, Notation notation, Consumer<String> out) {
        this.json = json;
        this.notation = notation;
        this.out = out;
    }

    @Override
    public void accept(SearchEvent event) {
        if (json) {
            String kind = event.kind().name().toLowerCase(Locale.ROOT);
            out.accept(Json.line(new Report()
                    .put("event", kind)
                    .put("board", event.board())
                    .put("g", event.g())
                    .put("h", event.h())
                    .put("f", event.f(), 6)));
            return;
        }
        if (event.kind() == SearchEvent.Kind.EXPAND) {
            endExpansion();
            parent = event.board();
            out.accept("expansion " + ++expansions + "\n" + line("take", event) + "  from OPEN to CLOSED\n");
        } else {
            out.accept(line("child " + Words.letter(Objects.requireNonNull(parent), event.board(), notation), event)
                    + "  " + fate(event.kind()) + "\n");
        }
        lists.accept(event);
    }

    /** Says how the search ended. */
    public void finish(Result result) {
        if (!json) {
            endExpansion();
            out.accept(
                    result instanceof Result.Solved
                            ? "The first node in OPEN is the goal. Its parents give the path.\n\n"
                            : "");
        }
    }

    private void endExpansion() {
        if (parent != null) {
            out.accept(
                    lists.listed()
                            ? list("OPEN", lists.open()) + list("CLOSED", lists.closed()) + "\n"
                            : "  OPEN holds " + lists.openCount() + ", CLOSED " + lists.closedCount() + "\n\n");
        }
    }

    private static String list(String name, List<SearchEvent> nodes) {
        StringBuilder text = new StringBuilder();
        nodes.forEach(
                node -> text.append(line(text.isEmpty() ? name : "", node)).append('\n'));
        return text.toString();
    }

    private static String line(String label, SearchEvent node) {
        return "  " + label + " ".repeat(9 - label.length()) + node.board() + "  " + Words.costs(node);
    }

    private static String fate(SearchEvent.Kind child) {
        return switch (child) {
            case IMPROVED -> "improved in OPEN";
            case REOPENED -> "reopened from CLOSED";
            case DISCARDED -> "discarded: known by a path that is no longer";
            case NEW, EXPAND -> "new";
        };
    }
}
