package npuzzle.output;

import java.util.List;
import npuzzle.lab.Replay;
import npuzzle.lab.Rules;
import npuzzle.solver.Result;
import org.jspecify.annotations.Nullable;

/**
 * What is said of someone's moves.
 *
 * @param search the search for a shortest path, if there was one
 */
public record Verification(
        String id, Replay replay, @Nullable Result search) {
    /** The keys, in order. */
    public static final List<String> COLUMNS = List.of("id", "valid", "length", "shortest", "optimal", "message");

    /** Whether nothing is known against the moves. */
    public boolean passed() {
        Integer shortest = shortest();
        return replay.valid() && (shortest == null || shortest == replay.length());
    }

    /** Whether a limit kept the shortest length unknown. */
    public boolean undecided() {
        return search != null && shortest() == null;
    }

    public Report report() {
        Integer shortest = shortest();
        return new Report()
                .put("id", id)
                .put("valid", replay.valid())
                .put("length", replay.length())
                .put("shortest", shortest)
                .put("optimal", shortest == null ? null : passed())
                .put("message", message());
    }

    public String text() {
        return (replay.valid() ? "valid: " : "invalid: ") + message() + "\n";
    }

    private @Nullable Integer shortest() {
        if (search instanceof Result.LimitReached reached && reached.lowerBound() == replay.length()) {
            return replay.length();
        }
        return search instanceof Result.Solved solved ? solved.moves().length() : null;
    }

    private String message() {
        String fault = replay.fault();
        Integer shortest = shortest();
        if (fault != null) {
            return fault;
        }
        String reached = "the goal is reached in " + Words.count(replay.length(), "move");
        if (shortest != null) {
            return reached
                    + (passed()
                            ? ", and no path is shorter"
                            : ", " + (replay.length() - shortest) + " more than the shortest, " + shortest);
        }
        return search instanceof Result.LimitReached limit
                ? reached + "; " + Reasons.limit(limit, Rules.ORDINARY)
                : reached;
    }
}
