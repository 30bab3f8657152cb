package npuzzle.output;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.lab.OpenAndClosed;
import npuzzle.notation.Notation;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Result;
import npuzzle.solver.SearchEvent;
import org.jspecify.annotations.Nullable;

/** A graph search for people: each expansion with its children, and then OPEN and CLOSED. */
final class FrontierTrace implements Trace {
    private final Algorithm algorithm;
    private final int depthLimit;
    private final Notation notation;
    private final Consumer<String> out;
    private final OpenAndClosed lists;
    private @Nullable Board parent;
    private long expansions;

    /** Whether the last expansion added nodes at the depth limit. */
    private boolean atLimit;

    FrontierTrace(Algorithm algorithm, int depthLimit, Notation notation, Consumer<String> out) {
        this.algorithm = algorithm;
        this.depthLimit = depthLimit;
        this.notation = notation;
        this.out = out;
        lists = new OpenAndClosed(algorithm, depthLimit);
    }

    @Override
    public void accept(SearchEvent event) {
        if (event.kind() == SearchEvent.Kind.EXPAND) {
            endExpansion();
            parent = event.board();
            atLimit = event.g() + 1 == depthLimit;
            out.accept("expansion " + ++expansions + "\n" + line("take", event) + "  from OPEN to CLOSED\n");
        } else {
            out.accept(line("child " + Words.letter(Objects.requireNonNull(parent), event.board(), notation), event)
                    + "  " + fate(event.kind()) + "\n");
        }
        lists.accept(event);
    }

    @Override
    public void finish(Result result) {
        endExpansion();
        if (result instanceof Result.Solved solved) {
            out.accept((depthLimit > 0 && solved.moves().length() == depthLimit
                            ? "A node at the depth limit"
                            : "The first node in OPEN")
                    + " is the goal. Its parents give the path.\n\n");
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

    private String list(String name, List<SearchEvent> nodes) {
        StringBuilder text = new StringBuilder();
        nodes.forEach(
                node -> text.append(line(text.isEmpty() ? name : "", node)).append('\n'));
        return text.toString();
    }

    private String line(String label, SearchEvent node) {
        return "  " + label + " ".repeat(9 - label.length()) + node.board() + "  " + Costs.of(node, algorithm);
    }

    private String fate(SearchEvent.Kind child) {
        return switch (child) {
            case IMPROVED -> "improved in OPEN";
            case REOPENED -> "reopened from CLOSED";
            case DISCARDED ->
                algorithm == Algorithm.ASTAR
                        ? "discarded: known by a path that is no longer"
                        : "discarded: seen before";
            case NEW, EXPAND -> atLimit ? "new, at the depth limit: tested but not expanded" : "new";
        };
    }
}
