package npuzzle.output;

import java.util.StringJoiner;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.lab.Rules;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Outcome;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;
import org.jspecify.annotations.Nullable;

/** An answer for people, one fact a line. */
final class Summary {
    private Summary() {}

    static String of(Answer answer, Spelling spelling) {
        if (answer.result() instanceof Result.Solved solved) {
            Result.Limit stopped = answer.stopped();
            String advice = stopped != null
                    ? "stopped   " + Reasons.stop(stopped) + "\n"
                    : answer.rules().length(solved.moves()) == solved.lowerBound()
                            ? ""
                            : "next      " + advice(solved, answer.rules()) + "\n";
            return "length    " + Reasons.length(solved, answer.rules()) + "\n"
                    + "moves     " + (solved.moves().length() == 0 ? "none" : spelling.of(solved.moves())) + "\n"
                    + "tiles     " + tiles(solved, answer.rules()) + "\n"
                    + work(solved.statistics(), answer.outcome()) + advice;
        }
        String work = answer.result() instanceof Result.LimitReached reached
                ? work(reached.statistics(), answer.outcome())
                : "";
        return answer.status() + ": " + answer.message() + "\n" + work;
    }

    private static String tiles(Result.Solved solved, Rules rules) {
        boolean cut = Spelling.isLong(solved.moves());
        Moves listed = cut ? Spelling.beginning(solved.moves()) : solved.moves();
        StringJoiner labels = new StringJoiner(" ", "", cut ? " ... (--steps has them all)" : "");
        for (int tile : listed.tilesMoved(solved.puzzle().start())) {
            labels.add(Printable.of(rules.label(tile)));
        }
        return labels.setEmptyValue("none").toString();
    }

    private static String frontier(@Nullable Outcome outcome) {
        return outcome == null || outcome.maxFrontier().isEmpty()
                ? ""
                : "frontier  " + Words.grouped(outcome.maxFrontier().getAsLong()) + " at its largest, depth "
                        + Words.grouped(outcome.maxDepth().getAsInt()) + " at its deepest\n";
    }

    private static String advice(Result.Solved solved, Rules rules) {
        int cells = solved.puzzle().size().cells();
        if (rules.metric() == Metric.MULTI) {
            return "in this metric, a path is proved shortest only on up to " + Solver.MAX_CELLS_PROVED + " cells";
        } else if (rules.loose() != null) {
            return "--improve 10s looks for a shorter path; on up to 25 cells --optimal proves one, but may take hours";
        }
        return cells <= Solver.MAX_CELLS_PROVED
                ? "the default algorithm and heuristic prove a shortest path"
                : "--improve 10s looks for a shorter path; --optimal proves one, but may take hours or far longer";
    }

    private static String work(Statistics work, @Nullable Outcome outcome) {
        String heuristic = work.heuristic().isPresent()
                ? " with " + Printable.of(work.heuristic().get())
                : "";
        String estimate = work.initialEstimate().isPresent()
                ? ", h = " + work.initialEstimate().getAsInt() + " at the start"
                : "";
        String stored =
                work.stored().isPresent() ? ", " + Words.grouped(work.stored().getAsLong()) + " stored" : "";
        return "search    " + (work.algorithm() == Algorithm.AUTO ? "none matched the given path" : work.algorithm())
                + heuristic + estimate + "\n"
                + "nodes     " + Words.grouped(work.expanded()) + " expanded, " + Words.grouped(work.generated())
                + " generated" + stored + "\n"
                + frontier(outcome)
                + "time      " + Words.time(work.time()) + "\n";
    }
}
