package npuzzle.lab;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.solver.SearchEvent;
import org.jspecify.annotations.Nullable;

/** The first nodes of an A* search, each under the parent that gives it its best path. */
public final class SearchTree implements Consumer<SearchEvent> {
    /** More than anyone can read, and few enough for Graphviz to lay out at once. */
    public static final int MAX_NODES = 200;

    /**
     * One board of the search.
     *
     * @param expansion when it was expanded, from 1; or 0 if it is still open
     */
    public record Node(SearchEvent reached, @Nullable Board parent, long expansion) {}

    private final Map<Board, Node> nodes = new LinkedHashMap<>();
    private @Nullable Board parent;
    private long expansions;
    private long leftOut;

    @Override
    public void accept(SearchEvent event) {
        Node known = nodes.get(event.board());
        if (event.kind() == SearchEvent.Kind.EXPAND) {
            parent = event.board();
            if (++expansions == 1 || known != null) {
                nodes.put(event.board(), new Node(event, known == null ? null : known.parent(), expansions));
            }
        } else if (event.kind() == SearchEvent.Kind.NEW && nodes.size() == MAX_NODES) {
            leftOut++;
        } else if (event.kind() == SearchEvent.Kind.NEW
                || (event.kind() != SearchEvent.Kind.DISCARDED && known != null)) {
            nodes.put(event.board(), new Node(event, parent, 0));
        }
    }

    /** In the order that they were made. */
    public Map<Board, Node> nodes() {
        return Collections.unmodifiableMap(nodes);
    }

    /** How many nodes came after the tree was full. */
    public long leftOut() {
        return leftOut;
    }
}
