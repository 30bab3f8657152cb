package npuzzle.output;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.lab.Rules;
import npuzzle.solver.Result;

/** A path for people: each step's board, then a summary. */
public record Walkthrough(Spelling spelling, boolean colour) {
    private static final String MARKED = "\033[1;36m";
    private static final String UNMARKED = "\033[0m";

    public String step(PathStep step) {
        return "step " + step.number() + ": " + step.caption(spelling.notation()) + "\n" + board(step) + "\n";
    }

    /** Every step of an answer's path, if it has one. */
    public String steps(Answer answer) {
        StringBuilder text = new StringBuilder();
        if (answer.result() instanceof Result.Solved solved) {
            PathStep.along(solved, answer.rules(), 1).forEach(step -> text.append(step(step)));
        }
        return text.toString();
    }

    /** How many lines the steps and the summary take. */
    public long lines(Answer answer) {
        long steps = answer.result() instanceof Result.Solved solved
                ? (answer.rules().length(solved.moves()) + 1L)
                        * (solved.puzzle().size().height() + 2)
                : 0;
        return steps + summary(answer).lines().count();
    }

    /** What a hand does at a step. */
    public String instruction(PathCursor cursor) {
        PathStep step = cursor.step();
        return "step " + step.number() + " of " + cursor.length() + ": " + step.instruction();
    }

    public String board(PathStep step) {
        return board(step.board(), step.tiles(), step.rules());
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
        return Summary.of(answer, spelling);
    }
}
