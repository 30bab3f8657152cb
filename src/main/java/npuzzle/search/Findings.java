package npuzzle.search;

import java.util.OptionalInt;
import java.util.OptionalLong;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import org.jspecify.annotations.Nullable;

/** The best that is known of one puzzle so far: the shortest path found, and the longest length ruled out. */
public final class Findings {
    private final int parity;
    private int lowerBound;
    private @Nullable Moves path;
    private String algorithm = "";
    private @Nullable String heuristic;
    private OptionalInt initialEstimate = OptionalInt.empty();
    private OptionalLong stored = OptionalLong.empty();

    public Findings(Puzzle puzzle) {
        parity = puzzle.size().distance(puzzle.start().blank(), puzzle.goal().blank()) % 2;
    }

    /** The least possible length from a bound up. The blank's two cells fix every path's parity. */
    public int roundUp(int bound) {
        return bound + ((bound ^ parity) & 1);
    }

    /** Records that no path is shorter than a bound. */
    public void prove(int bound) {
        lowerBound = Math.max(lowerBound, roundUp(bound));
    }

    /** Keeps a path if it is the shortest so far. */
    public synchronized void offer(Moves candidate) {
        if (path == null || candidate.length() < path.length()) {
            path = candidate;
        }
    }

    /** Names the method that the result is credited to. */
    public void credit(String algorithm, @Nullable String heuristic) {
        this.algorithm = algorithm;
        this.heuristic = heuristic;
        initialEstimate = OptionalInt.empty();
    }

    public void estimated(int start) {
        initialEstimate = OptionalInt.of(start);
    }

    public void held(long nodes) {
        stored = OptionalLong.of(nodes);
    }

    public int lowerBound() {
        return lowerBound;
    }

    public synchronized @Nullable Moves path() {
        return path;
    }

    public synchronized boolean proved() {
        return path != null && path.length() <= lowerBound;
    }

    public String algorithm() {
        return algorithm;
    }

    public @Nullable String heuristic() {
        return heuristic;
    }

    public OptionalInt initialEstimate() {
        return initialEstimate;
    }

    public OptionalLong stored() {
        return stored;
    }
}
