package npuzzle.search.graph;

import java.util.Set;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.search.Engine;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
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
            case ASTAR ->
                Set.of(
                        Ability.TRACE,
                        Ability.MOVE_ORDER,
                        Ability.HEURISTIC,
                        Ability.WEIGHT,
                        Ability.PROOF,
                        Ability.COSTS);
            case GREEDY -> Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.HEURISTIC);
            case UNIFORM_COST -> Set.of(Ability.TRACE, Ability.MOVE_ORDER, Ability.PROOF, Ability.COSTS);
        };
    }

    @Override
    public @Nullable Heuristic usualHeuristic() {
        return this == UNIFORM_COST ? null : Heuristics.MANHATTAN;
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        Heuristic heuristic = this == UNIFORM_COST ? Heuristics.ZERO : context.heuristic(statistics);
        Evaluator h = Evaluators.of(heuristic, context.space());
        Priority f = this == GREEDY
                ? Priority.GREEDY
                : Priority.weighted(context.options().weight());
        int estimate = h.estimate(context.space().start().tiles());
        if (this != UNIFORM_COST) {
            statistics.estimated(estimate);
        }
        GraphSearch.run(context, context.options().order(), statistics, h, f, graph -> {
            AStar search = new AStar(graph, h, f, this != GREEDY);
            try {
                context.incumbent().offer(search.search(estimate), statistics);
            } finally {
                if (heuristic.admissible()) {
                    context.incumbent().prove(this == GREEDY ? estimate : search.lowerBound());
                }
            }
        });
    }
}
