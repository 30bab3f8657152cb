package npuzzle.output;

import java.util.List;
import npuzzle.board.Metric;
import npuzzle.lab.Rules;
import npuzzle.notation.Replay;
import npuzzle.solver.Result;
import org.jspecify.annotations.Nullable;

/**
 * What is said of someone's moves.
 *
 * @param search the search for a shortest path, if there was one
 */
public record Verification(
        String id, Replay replay, Rules rules, @Nullable Result search) {
    /** The keys, in order. */
    public static final List<String> COLUMNS =
            List.of("id", "valid", "length", "shortest", "optimal", "message", "metric");

    /** Whether nothing is known against the moves. */
    public boolean passed() {
        Integer shortest = shortest();
        return replay.valid() && (shortest == null || shortest == length());
    }

    /** Whether a limit kept the shortest length unknown. */
    public boolean undecided() {
        return search != null && shortest() == null;
    }

    public Report report() {
        Integer shortest = shortest();
        boolean multi = rules.metric() == Metric.MULTI;
        return new Report()
                .put("id", id)
                .put("valid", replay.valid())
                .put("length", replay.legal() || !multi ? length() : null)
                .put("shortest", shortest)
                .put("optimal", shortest == null ? null : passed())
                .put("message", message())
                .put("metric", multi ? rules.metric() : null);
    }

    public String text() {
        return (replay.valid() ? "valid: " : "invalid: ") + Printable.of(message()) + "\n";
    }

    private int length() {
        return replay.legal() ? rules.length(replay.played()) : replay.written();
    }

    private @Nullable Integer shortest() {
        if (search instanceof Result.LimitReached reached && reached.lowerBound() == length()) {
            return length();
        }
        return search instanceof Result.Solved solved ? rules.length(solved.moves()) : null;
    }

    private String message() {
        String fault = replay.fault();
        Integer shortest = shortest();
        if (fault != null) {
            return fault;
        }
        String reached = "the goal is reached in " + Words.moves(length(), rules.metric());
        if (shortest != null) {
            return reached
                    + (passed()
                            ? ", and no path is shorter"
                            : ", " + (length() - shortest) + " more than the shortest, " + shortest);
        }
        return search instanceof Result.LimitReached limit ? reached + "; " + Reasons.limit(limit, rules) : reached;
    }
}
