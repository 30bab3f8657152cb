package npuzzle.search.graph;

import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.search.Engine;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

/** First in, first out. A board is added only if never seen, and tested for the goal when it is taken. */
public final class BreadthFirst implements Engine {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.PROOF);
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        GraphSearch.run(context, () -> {
            try (Graph graph =
                    new Graph(context, context.options().order(), statistics, GraphSearch.watcher(context))) {
                context.incumbent().offer(search(graph, context.incumbent()), statistics);
            }
        });
    }

    /** Nodes are numbered in the order that they are added, so the queue is simply the numbers that have not had their turn. */
    private static Moves search(Graph graph, Incumbent incumbent) {
        int depth = 0;
        for (int node = Graph.START; ; node++) {
            if (graph.g(node) > depth) {
                incumbent.prove(++depth);
            }
            graph.take(node);
            if (graph.atGoal()) {
                return graph.path();
            }
            addUnseenChildren(graph);
        }
    }

    private static void addUnseenChildren(Graph graph) {
        for (int move : graph.expand()) {
            int child = graph.child(move);
            if (graph.isNew(child)) {
                graph.open(child, move);
            } else {
                graph.discard();
            }
        }
    }
}
