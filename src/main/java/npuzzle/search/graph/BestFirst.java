package npuzzle.search.graph;

import java.util.Set;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.guide.Guide;
import npuzzle.search.Credit;
import npuzzle.search.Engine;
import npuzzle.search.Problem;
import org.jspecify.annotations.Nullable;

/** The engines that are {@link AStar} with one f or another. */
public enum BestFirst implements Engine {
    /** f = g + weight * h. */
    ASTAR,
    /** f = h. It expands a board at most once. */
    GREEDY,
    /** f = g. */
    UNIFORM_COST;

    @Override
    public Set<Ability> abilities() {
        return switch (this) {
            case ASTAR -> Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.HEURISTIC, Ability.WEIGHT, Ability.PROOF);
            case GREEDY -> Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.HEURISTIC);
            case UNIFORM_COST -> Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.PROOF);
        };
    }

    @Override
    public @Nullable Heuristic usualHeuristic() {
        return this == UNIFORM_COST ? null : Heuristics.MANHATTAN;
    }

    @Override
    public void search(Problem problem) {
        Credit credit = problem.findings().begin(this);
        Heuristic heuristic =
                this == UNIFORM_COST ? Heuristics.ZERO : problem.heuristicOr(Heuristics.MANHATTAN, credit);
        GraphSearch.run(problem, () -> search(problem, heuristic, credit));
    }

    private void search(Problem problem, Heuristic heuristic, Credit credit) {
        Priority priority = this == GREEDY
                ? Priority.GREEDY
                : Priority.weighted(problem.options().weight());
        Guide guide = Guide.of(heuristic, problem.puzzle().goal());
        int estimate = guide.applyAsInt(problem.puzzle().start());
        if (this != UNIFORM_COST) {
            credit.estimated(estimate);
        }
        try (Graph graph =
                new Graph(problem, problem.options().order(), credit, GraphSearch.watcher(problem, guide, priority))) {
            AStar search = new AStar(graph, guide, estimate, priority, this != GREEDY);
            try {
                problem.findings().offer(search.search(), credit);
            } finally {
                if (heuristic.admissible()) {
                    problem.findings().prove(this == GREEDY ? estimate : search.leastCost());
                }
            }
        }
    }
}
