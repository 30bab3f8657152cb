package npuzzle.output;

import java.util.List;
import java.util.Locale;
import npuzzle.lab.Audit;
import org.jspecify.annotations.Nullable;

/** An audit as a record or as text. */
public final class Verdicts {
    /** The keys, in order. */
    public static final List<String> COLUMNS = List.of(
            "heuristic",
            "size",
            "goal",
            "boards",
            "exhaustive",
            "admissible",
            "consistent",
            "mean",
            "mean_distance",
            "overestimates",
            "counterexample",
            "message");

    private Verdicts() {}

    public static Report report(Audit.Verdict verdict) {
        return new Report()
                .put("heuristic", verdict.heuristic())
                .put("size", verdict.goal().size())
                .put("goal", verdict.goal())
                .put("boards", verdict.boards())
                .put("exhaustive", verdict.exhaustive())
                .put("admissible", verdict.overestimate() == null)
                .put("consistent", verdict.leap() == null)
                .put("mean", verdict.meanEstimate(), 4)
                .put("mean_distance", verdict.meanDistance(), 4)
                .put("overestimates", verdict.overestimates())
                .put("counterexample", counterexample(verdict))
                .put("message", scope(verdict));
    }

    public static String text(Audit.Verdict verdict) {
        Walkthrough pictures = new Walkthrough(Spelling.PLAIN, false);
        Audit.Overestimate over = verdict.overestimate();
        Audit.Leap leap = verdict.leap();
        String passed = verdict.exhaustive() ? "yes\n" : "not refuted\n";
        String admissible = over == null
                ? passed
                : "no: it overestimates " + Words.count(verdict.overestimates(), "board") + ". The nearest has h = "
                        + over.estimate() + " but needs " + Words.count(over.distance(), "move") + ":\n"
                        + pictures.board(over.board(), 0);
        String consistent = leap == null
                ? passed
                : "no: one move takes h from " + leap.estimate() + " to " + leap.neighbourEstimate() + ":\n"
                        + pictures.board(leap.board(), 0) + "\n"
                        + pictures.board(
                                leap.neighbour(),
                                leap.neighbour().tileAt(leap.board().blank()));
        return Printable.of(verdict.heuristic()) + ": " + scope(verdict) + "\nadmissible  " + admissible
                + "consistent  " + consistent
                + String.format(
                        Locale.ROOT,
                        "mean h      %.2f, against a mean distance of %.2f\n",
                        verdict.meanEstimate(),
                        verdict.meanDistance());
    }

    private static String scope(Audit.Verdict verdict) {
        String boards = Words.grouped(verdict.boards());
        return verdict.exhaustive()
                ? "tested on all " + boards + " solvable " + verdict.goal().size() + " boards"
                : "tested on a sample of " + boards + " " + verdict.goal().size()
                        + " boards along shortest paths, which can refute but not prove";
    }

    private static @Nullable Report counterexample(Audit.Verdict verdict) {
        Audit.Overestimate over = verdict.overestimate();
        Audit.Leap leap = verdict.leap();
        if (over != null) {
            return new Report()
                    .put("board", over.board())
                    .put("h", over.estimate())
                    .put("distance", over.distance());
        }
        return leap == null
                ? null
                : new Report()
                        .put("board", leap.board())
                        .put("h", leap.estimate())
                        .put("distance", leap.distance())
                        .put("neighbour", leap.neighbour())
                        .put("neighbour_h", leap.neighbourEstimate());
    }
}
