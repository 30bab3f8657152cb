package npuzzle.output.path;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.output.Printable;
import npuzzle.output.Text;

/** Shows a problem's boards as aligned rows of the user's labels. */
public final class BoardText {
    private static final String MARKED = "\033[1;36m";
    private static final String UNMARKED = "\033[0m";

    private final Problem problem;
    private final boolean colour;
    private final int width;

    public BoardText(Problem problem, boolean colour) {
        this.problem = problem;
        this.colour = colour;
        width = Text.widestLabel(problem);
    }

    /** The marked tiles get brackets. */
    public String of(Board board, List<Integer> marked) {
        Size size = board.size();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = board.tileAt(cell);
            boolean last = size.column(cell) == size.width() - 1;
            String label = tile == 0 ? "_" : Printable.of(problem.labelOf(tile));
            text.append(" ".repeat(width - Text.columns(label) + (size.column(cell) == 0 ? 1 : 0)));
            if (marked.contains(tile)) {
                text.append(colour ? MARKED + "[" + label + "]" + UNMARKED : "[" + label + "]");
            } else {
                text.append(' ').append(label).append(last ? "" : " ");
            }
            text.append(last ? "\n" : "");
        }
        return text.toString();
    }
}
