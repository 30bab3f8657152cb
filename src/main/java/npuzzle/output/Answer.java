package npuzzle.output;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Puzzle;
import npuzzle.lab.Rules;
import npuzzle.notation.Notation;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Outcome;
import npuzzle.solver.Result;
import npuzzle.solver.Statistics;
import npuzzle.solver.VariantResult;
import org.jspecify.annotations.Nullable;

/**
 * What is said of one puzzle of the input.
 *
 * @param source {@code FILE:LINE}, for a board from a file
 * @param puzzle null if the input was invalid
 * @param rules what the result is counted and shown by
 * @param result null if there was no search
 * @param stopped what cut the search short, if anything did
 * @param outcome the result with more about its search, where that is known
 * @param fault what was wrong with the input
 */
public record Answer(
        String id,
        @Nullable String source,
        Status status,
        @Nullable Puzzle puzzle,
        Rules rules,
        @Nullable Result result,
        Result.@Nullable Limit stopped,
        @Nullable Outcome outcome,
        String fault) {
    /** The keys of a search, in order. */
    public static final List<String> COLUMNS = List.of(
            "id",
            "source",
            "status",
            "size",
            "start",
            "goal",
            "length",
            "optimal",
            "lower_bound",
            "moves",
            "tiles",
            "algorithm",
            "heuristic",
            "initial_h",
            "expanded",
            "generated",
            "stored",
            "seconds",
            "message",
            "stopped",
            "max_frontier",
            "max_depth",
            "metric");

    /** The keys of a check. */
    public static final List<String> CHECK_COLUMNS =
            List.of("id", "source", "status", "size", "start", "goal", "message");

    /** How a puzzle ended. */
    public enum Status {
        SOLVED,
        SOLVABLE,
        UNSOLVABLE,
        LIMIT,
        INVALID;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Answer searched(String id, @Nullable String source, Outcome outcome) {
        return searched(
                id, source, Rules.ORDINARY, outcome.result(), outcome.stopped().orElse(null), outcome);
    }

    public static Answer searched(String id, @Nullable String source, Result result) {
        Result.Limit stopped = result instanceof Result.LimitReached reached ? reached.limit() : null;
        return searched(id, source, Rules.ORDINARY, result, stopped, null);
    }

    public static Answer searched(String id, @Nullable String source, Puzzle puzzle, Rules rules, VariantResult found) {
        return searched(
                id,
                source,
                rules,
                Rules.asResult(found, puzzle),
                found.stopped().orElse(null),
                null);
    }

    private static Answer searched(
            String id,
            @Nullable String source,
            Rules rules,
            Result result,
            Result.@Nullable Limit stopped,
            @Nullable Outcome outcome) {
        Status status = result instanceof Result.Solved
                ? Status.SOLVED
                : result instanceof Result.Unsolvable ? Status.UNSOLVABLE : Status.LIMIT;
        return new Answer(id, source, status, result.puzzle(), rules, result, stopped, outcome, "");
    }

    public static Answer checked(String id, @Nullable String source, Puzzle puzzle, Rules rules) {
        Status status = puzzle.solvable() ? Status.SOLVABLE : Status.UNSOLVABLE;
        return new Answer(id, source, status, puzzle, rules, null, null, null, "");
    }

    public static Answer invalid(String id, @Nullable String source, String fault) {
        return new Answer(id, source, Status.INVALID, null, Rules.ORDINARY, null, null, null, fault);
    }

    /** The cause of any status but {@code solved}. */
    public String message() {
        return puzzle == null
                ? fault
                : result instanceof Result.LimitReached reached
                        ? Reasons.limit(reached, rules) + Reasons.otherSearches(reached, rules)
                        : Reasons.parity(puzzle, rules);
    }

    /** The answer on one line, in any format but SVG. */
    public String line(Records records, Spelling spelling) {
        if (records.wanted()) {
            return records.line(report(spelling.notation()));
        }
        if (records.format() == Format.MOVES) {
            return (result instanceof Result.Solved solved ? spelling.of(solved.moves()) : status) + "\n";
        }
        String text = result instanceof Result.Solved solved
                ? Reasons.length(solved, rules)
                        + (solved.moves().length() == 0 ? "" : ": " + spelling.of(solved.moves()))
                : status + ": " + message();
        return Printable.of(id + ": " + text) + "\n";
    }

    public Report report(Notation notation) {
        Report report = new Report().put("id", id).put("source", source).put("status", status);
        if (puzzle != null) {
            LoosePuzzle loose = rules.loose();
            report.put("size", puzzle.size())
                    .put("start", loose == null ? puzzle.start() : loose.start())
                    .put("goal", loose == null ? puzzle.goal() : loose.goal());
        }
        if (result instanceof Result.Solved solved) {
            int length = rules.length(solved.moves());
            int[] tiles = solved.moves().tilesMoved(solved.puzzle().start());
            report.put("length", length)
                    .put("optimal", length == solved.lowerBound())
                    .put("lower_bound", solved.lowerBound());
            report.put("moves", notation.of(solved.moves()))
                    .put(
                            "tiles",
                            rules.labelled()
                                    ? Arrays.stream(tiles)
                                            .mapToObj(rules::label)
                                            .toList()
                                    : tiles);
            return withDetail(withWork(report, solved.statistics()));
        }
        if (result instanceof Result.LimitReached reached) {
            withWork(report.put("lower_bound", reached.lowerBound()), reached.statistics());
        }
        return withDetail(report.put("message", message()));
    }

    private Report withDetail(Report report) {
        report.put(
                "stopped",
                stopped == null || stopped == Result.Limit.PART
                        ? null
                        : stopped.name().toLowerCase(Locale.ROOT));
        if (outcome == null) {
            return report.put("metric", rules.metric() == Metric.MULTI ? rules.metric() : null);
        }
        if (outcome.maxFrontier().isPresent()) {
            report.put("max_frontier", outcome.maxFrontier().getAsLong())
                    .put("max_depth", outcome.maxDepth().getAsInt());
        }
        List<Report> iterations = new ArrayList<>();
        for (Outcome.Iteration iteration : outcome.iterations()) {
            iterations.add(new Report()
                    .put("bound", iteration.bound())
                    .put("expanded", iteration.expanded())
                    .put("generated", iteration.generated()));
        }
        return report.put("iterations", iterations.isEmpty() ? null : iterations);
    }

    private static Report withWork(Report report, Statistics work) {
        return report.put("algorithm", work.algorithm() == Algorithm.AUTO ? null : work.algorithm())
                .put("heuristic", work.heuristic().orElse(null))
                .put(
                        "initial_h",
                        work.initialEstimate().isPresent()
                                ? work.initialEstimate().getAsInt()
                                : null)
                .put("expanded", work.expanded())
                .put("generated", work.generated())
                .put("stored", work.stored().isPresent() ? work.stored().getAsLong() : null)
                .put("seconds", BigDecimal.valueOf(work.time().toNanos() / 1000, 6));
    }
}
