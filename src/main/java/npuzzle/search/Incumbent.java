package npuzzle.search;

import java.util.Objects;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.space.StateSpace;
import org.jspecify.annotations.Nullable;

/** The best that is known of one problem: the cheapest path so far, and a lower bound on the cost of any path. */
public final class Incumbent {
    /** A path, and the search that found it. */
    public record Found(Moves path, SearchStatistics statistics) {}

    private static final int ANY_PARITY = -1;

    private final Problem problem;
    private final int parity;
    private final @Nullable Incumbent parent;

    private long lowerBound;
    private long cost = Long.MAX_VALUE;
    private @Nullable Found best;
    private @Nullable SearchStatistics latest;

    /** A parent is offered these paths too, but is not told of the bounds. */
    Incumbent(Problem problem, StateSpace space, @Nullable Incumbent parent) {
        this.problem = problem;
        this.parent = parent;
        parity = space.countsSlides() && space.goalBlank() >= 0
                ? problem.size().distance(problem.start().blank(), space.goalBlank()) % 2
                : ANY_PARITY;
    }

    /** Begins the statistics of a search. If no path is found, those of the latest search are reported. */
    public synchronized SearchStatistics begin(Engine engine) {
        latest = parent != null ? parent.begin(engine) : new SearchStatistics(engine);
        return latest;
    }

    /**
     * The least possible cost from a bound up. The cells where the blank begins and ends may fix every path's parity.
     */
    public long roundUp(long bound) {
        return parity == ANY_PARITY ? bound : bound + ((bound ^ parity) & 1);
    }

    /** Records that no path costs less than a bound. */
    public synchronized void prove(long bound) {
        lowerBound = Math.max(lowerBound, roundUp(bound));
    }

    /** Replays a path up to where it first meets the goal, and keeps that much if it is the cheapest so far. */
    public synchronized void offer(Moves path, SearchStatistics statistics) {
        Moves trimmed = problem.trim(path);
        long offered = problem.cost(trimmed);
        if (offered < cost) {
            cost = offered;
            best = new Found(trimmed, statistics);
        }
        if (parent != null) {
            parent.offer(trimmed, statistics);
        }
    }

    public synchronized long lowerBound() {
        return lowerBound;
    }

    /** The cost of the best path, or {@link Long#MAX_VALUE} while there is none. */
    public synchronized long cost() {
        return cost;
    }

    public synchronized @Nullable Found best() {
        return best;
    }

    /** The best path, for an engine that knows there is one. */
    public synchronized Moves path() {
        return Objects.requireNonNull(best).path();
    }

    public synchronized boolean proved() {
        return cost <= lowerBound;
    }

    public synchronized SearchStatistics latest() {
        return Objects.requireNonNull(latest);
    }
}
