package npuzzle.output;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Size;
import npuzzle.lab.Rules;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;

/** A path for people: each step's board, then a summary. */
public record Walkthrough(Spelling spelling, boolean colour) {
    private static final String MARKED = "\033[1;36m";
    private static final String UNMARKED = "\033[0m";

    public String step(PathStep step) {
        return "step " + step.number() + ": " + step.caption(spelling.notation()) + "\n"
                + board(step.board(), step.tiles(), step.rules()) + "\n";
    }

    /** A grid, with brackets round one tile unless that is 0. */
    String board(Board board, int marked) {
        return board(board, List.of(marked), Rules.ORDINARY);
    }

    private String board(Board board, List<Integer> marked, Rules rules) {
        Size size = board.size();
        String[] labels = new String[size.cells()];
        int width = 1;
        for (int tile = 0; tile < labels.length; tile++) {
            labels[tile] = tile == 0 ? "_" : Printable.of(rules.label(tile));
            width = Math.max(width, Words.columns(labels[tile]));
        }
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = board.tileAt(cell);
            boolean last = size.column(cell) == size.width() - 1;
            String label = labels[tile];
            text.append(" ".repeat(width - Words.columns(label) + (size.column(cell) == 0 ? 1 : 0)));
            if (marked.contains(tile) && tile != 0) {
                text.append(colour ? MARKED : "")
                        .append('[')
                        .append(label)
                        .append(']')
                        .append(colour ? UNMARKED : "");
            } else {
                text.append(' ').append(label).append(last ? "" : " ");
            }
            text.append(last ? "\n" : "");
        }
        return text.toString();
    }

    public String summary(Answer answer) {
        if (answer.result() instanceof Result.Solved solved) {
            Result.Limit stopped = answer.stopped();
            String advice = stopped != null
                    ? "stopped   " + Reasons.stop(stopped) + "\n"
                    : answer.rules().length(solved.moves()) == solved.lowerBound()
                            ? ""
                            : "next      " + advice(solved, answer.rules()) + "\n";
            return "length    " + Reasons.length(solved, answer.rules()) + "\n"
                    + "moves     " + (solved.moves().length() == 0 ? "none" : spelling.of(solved.moves())) + "\n"
                    + work(solved.statistics()) + advice;
        }
        String work = answer.result() instanceof Result.LimitReached reached ? work(reached.statistics()) : "";
        return answer.status() + ": " + answer.message() + "\n" + work;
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

    private static String work(Statistics work) {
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
                + "time      " + Words.time(work.time()) + "\n";
    }
}
