package npuzzle.search.graph;

import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.search.Credit;
import npuzzle.search.Engine;
import npuzzle.search.Findings;
import npuzzle.search.Problem;

/** First in, first out. A board is added only if never seen, and tested for the goal when it is taken. */
public final class BreadthFirst implements Engine {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.PROOF);
    }

    @Override
    public void search(Problem problem) {
        Credit credit = problem.findings().begin(this);
        GraphSearch.run(problem, () -> {
            try (Graph graph = new Graph(problem, problem.options().order(), credit, GraphSearch.watcher(problem))) {
                problem.findings().offer(search(graph, problem.findings()), credit);
            }
        });
    }

    /** Nodes are numbered in the order that they are added, so the queue is simply the numbers that have not had their turn. */
    private static Moves search(Graph graph, Findings findings) {
        int depth = 0;
        for (int node = Graph.START; ; node++) {
            if (graph.g(node) > depth) {
                findings.prove(++depth);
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
