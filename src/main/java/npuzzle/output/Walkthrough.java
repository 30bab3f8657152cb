package npuzzle.output;

import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.lab.Notation;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;

/** A path for people: each step's board, then a summary. */
public record Walkthrough(Notation notation, boolean colour) {
    private static final String MARKED = "\033[1;36m";
    private static final String UNMARKED = "\033[0m";

    public String step(PathStep step) {
        return "step " + step.number() + ": " + step.caption(notation) + "\n" + board(step.board(), step.tile()) + "\n";
    }

    /** A grid, with brackets round one tile unless that is 0. */
    String board(Board board, int marked) {
        Size size = board.size();
        int width = Integer.toString(size.cells() - 1).length();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = board.tileAt(cell);
            boolean last = size.column(cell) == size.width() - 1;
            String number = tile == 0 ? "_" : Integer.toString(tile);
            text.append(" ".repeat(width - number.length() + (size.column(cell) == 0 ? 1 : 0)));
            if (tile == marked && tile != 0) {
                text.append(colour ? MARKED : "")
                        .append('[')
                        .append(number)
                        .append(']')
                        .append(colour ? UNMARKED : "");
            } else {
                text.append(' ').append(number).append(last ? "" : " ");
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
                    : solved.optimal() ? "" : "next      " + advice(solved) + "\n";
            return "length    " + Words.count(solved.moves().length(), "move") + ", " + Reasons.proof(solved) + "\n"
                    + "moves     " + (solved.moves().length() == 0 ? "none" : notation.of(solved.moves())) + "\n"
                    + work(solved.statistics()) + advice;
        }
        String work = answer.result() instanceof Result.LimitReached reached ? work(reached.statistics()) : "";
        return answer.status() + ": " + answer.message() + "\n" + work;
    }

    private static String advice(Result.Solved solved) {
        return solved.puzzle().size().cells() <= Solver.MAX_CELLS_PROVED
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
