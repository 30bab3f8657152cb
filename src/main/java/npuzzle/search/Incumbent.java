package npuzzle.search;

import java.util.Objects;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import org.jspecify.annotations.Nullable;

/** The best that is known of one puzzle: the shortest path with who found it, and the longest length ruled out. */
public final class Incumbent {
    /** A path, and the search that found it. */
    public record Found(Moves path, SearchStatistics statistics) {}

    private final int parity;
    private int lowerBound;
    private @Nullable Found best;
    private @Nullable SearchStatistics latest;

    public Incumbent(Puzzle puzzle) {
        parity = puzzle.size().distance(puzzle.start().blank(), puzzle.goal().blank()) % 2;
    }

    /** Opens a search's account. Where no path is found, the latest is the one that is reported. */
    public synchronized SearchStatistics begin(Engine engine) {
        latest = new SearchStatistics(engine);
        return latest;
    }

    /** The least possible length from a bound up. The blank's two cells fix every path's parity. */
    public int roundUp(int bound) {
        return bound + ((bound ^ parity) & 1);
    }

    /** Records that no path is shorter than a bound. */
    public synchronized void prove(int bound) {
        lowerBound = Math.max(lowerBound, roundUp(bound));
    }

    /** Keeps a path if it is the shortest so far. */
    public synchronized void offer(Moves path, SearchStatistics statistics) {
        if (best == null || path.length() < best.path().length()) {
            best = new Found(path, statistics);
        }
    }

    public synchronized int lowerBound() {
        return lowerBound;
    }

    public synchronized @Nullable Found best() {
        return best;
    }

    /** The shortest path so far, for an engine that knows there is one. */
    public synchronized Moves path() {
        return Objects.requireNonNull(best).path();
    }

    public synchronized boolean proved() {
        return best != null && best.path().length() <= lowerBound;
    }

    public synchronized SearchStatistics latest() {
        return Objects.requireNonNull(latest);
    }
}
