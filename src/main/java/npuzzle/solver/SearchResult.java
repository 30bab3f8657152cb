package npuzzle.solver;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Problem} ended: with a path, which has been replayed; as unsolvable; or at a limit, with neither. Later
 * releases may add methods.
 */
public final class SearchResult {
    private final Problem problem;
    private final VariantResult found;
    private final @Nullable Outcome outcome;

    SearchResult(Problem problem, VariantResult found, @Nullable Outcome outcome) {
        this.problem = problem;
        this.found = found;
        this.outcome = outcome;
    }

    public Problem problem() {
        return problem;
    }

    /** Whether a path exists, found or not. */
    public boolean solvable() {
        return found.solvable();
    }

    /** The path. In any metric it has one move for each tile that slides. */
    public Optional<Moves> moves() {
        return found.moves();
    }

    /** The number of moves in the path, by the problem's metric. */
    public OptionalInt length() {
        return found.length();
    }

    /** The path's {@link Problem#cost}. */
    public OptionalLong cost() {
        return moves().isPresent() ? OptionalLong.of(problem.cost(moves().get())) : OptionalLong.empty();
    }

    /** No path costs less than this. */
    public long lowerBound() {
        return found.lowerBound();
    }

    /** The cost of the best path that was found, even if the settings insist on a proof and so it is not given. */
    public OptionalLong upperBound() {
        return cost();
    }

    /** Whether there is a path, and it is proved that none costs less. */
    public boolean optimal() {
        return found.optimal();
    }

    /** What cut the search short. A path may still have been found, but then it is not proved optimal. */
    public Optional<Result.Limit> stopped() {
        return found.stopped();
    }

    /** How the search went, unless the problem is unsolvable. */
    public Optional<Statistics> statistics() {
        return found.statistics();
    }

    /** The frontier's largest size after an expansion, for a search that keeps one. */
    public OptionalLong maxFrontier() {
        return outcome == null ? OptionalLong.empty() : outcome.maxFrontier();
    }

    /** The depth of the deepest node that was added to that frontier. */
    public OptionalInt maxDepth() {
        return outcome == null ? OptionalInt.empty() : outcome.maxDepth();
    }

    /** The passes of an iterative search, in order. A bound comes again where a stronger heuristic took over. */
    public List<Outcome.Iteration> iterations() {
        return outcome == null ? List.of() : outcome.iterations();
    }
}
