package npuzzle.solver;

import java.util.List;
import java.util.Locale;
import npuzzle.feedback.BadRequest;
import npuzzle.search.Engine;
import npuzzle.search.auto.Auto;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.graph.BestFirst;
import npuzzle.search.graph.Bidirectional;
import npuzzle.search.graph.BreadthFirst;
import npuzzle.search.graph.DepthFirst;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.local.Annealing;
import npuzzle.search.local.FirstChoice;
import npuzzle.search.local.HillClimbing;
import npuzzle.search.rows.RowsEngine;
import npuzzle.search.tree.IterativeDeepening;
import npuzzle.search.tree.RecursiveBestFirst;

/** The ways to find a path. */
public enum Algorithm {
    /** A shortest path on up to 16 cells. Above that, a shortest one if a short search proves it, else a short one. */
    AUTO(new Auto()),
    /** A* as a graph search. It keeps every node in memory. */
    ASTAR(BestFirst.ASTAR),
    /** Iterative-deepening A*, in little memory. */
    IDASTAR(IdaStarEngine.INSTANCE),
    /** Best first by the estimate alone: quick, and far from shortest. */
    GREEDY(BestFirst.GREEDY),
    /** Beam search: near shortest, with no proof. */
    BEAM(BeamEngine.INSTANCE),
    /** One row or column at a time, with no search. */
    ROWS(RowsEngine.INSTANCE),
    /** Breadth-first search. It keeps every node in memory. */
    BFS(new BreadthFirst()),
    /** Depth-first search, whose paths are very long. It keeps every node in memory. */
    DFS(new DepthFirst()),
    /** Iterative deepening with no heuristic, in little memory. */
    IDS(new IterativeDeepening()),
    /** Uniform-cost search, which is A* with h = 0. */
    UCS(BestFirst.UNIFORM_COST),
    /** Breadth-first search from both ends. It keeps every node in memory, and needs a goal that names every cell. */
    BIDIRECTIONAL(new Bidirectional()),
    /** Recursive best-first search, whose memory grows only with the length of the path. */
    RBFS(new RecursiveBestFirst()),
    /** Moves to the best child while that is better, and so is often {@link npuzzle.feedback.Limit#STUCK stuck}. */
    HILL_CLIMBING(new HillClimbing()),
    /** The same, but takes the first better child in a random order. */
    FIRST_CHOICE(new FirstChoice()),
    /** Simulated annealing, which cools over {@link Settings.Builder#maxNodes}, or else over a million nodes. */
    ANNEALING(new Annealing());

    private static final List<Algorithm> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // an engine keeps nothing between calls
    final Engine engine;

    Algorithm(Engine engine) {
        this.engine = engine;
    }

    static Algorithm of(Engine engine) {
        for (Algorithm algorithm : ALL) {
            if (algorithm.engine.equals(engine)) {
                return algorithm;
            }
        }
        throw new IllegalStateException(engine + " is no algorithm's engine");
    }

    /** Throws unless this algorithm can do what a setting asks for, and then names those that can. */
    void require(Engine.Ability ability, String setting) {
        if (!engine.abilities().contains(ability)) {
            List<String> able = ALL.stream()
                    .filter(other -> other != AUTO && other.engine.abilities().contains(ability))
                    .map(Algorithm::toString)
                    .toList();
            throw new BadRequest(setting + " is for " + String.join(", ", able) + ", not " + this);
        }
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
