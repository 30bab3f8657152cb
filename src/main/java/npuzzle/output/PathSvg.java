package npuzzle.output;

import npuzzle.board.Size;
import npuzzle.lab.Notation;
import npuzzle.solver.Result;

/** A path as a sheet of boards. A path too long for one sheet shows evenly spaced steps, and says so. */
public final class PathSvg {
    private static final int MAX_CELLS_DRAWN = 20_000;
    private static final int SHEET_WIDTH = 900;
    private static final int MIN_PANEL_WIDTH = 112;
    private static final int GAP = 20;
    private static final int TITLE_HEIGHT = 48;
    private static final int CAPTION_HEIGHT = 36;

    private PathSvg() {}

    /** The name goes into the title unless it is empty. */
    public static String of(String name, Result.Solved solved, Notation notation) {
        Size size = solved.puzzle().size();
        int length = solved.moves().length();
        int stride = Math.max(1, divideUp(length, MAX_CELLS_DRAWN / size.cells()));
        int panels = divideUp(length, stride) + 1;
        int side = size.cells() <= 1000 ? 28 : 36;
        int panelWidth = Math.max(MIN_PANEL_WIDTH, side * size.width()) + GAP;
        int panelHeight = CAPTION_HEIGHT + side * size.height() + GAP;
        int across = Math.max(1, Math.min(panels, SHEET_WIDTH / panelWidth));
        String title = (name.isEmpty() ? "" : name + ": ") + Words.count(length, "move") + ", " + Reasons.proof(solved)
                + (stride == 1 ? "" : "; one step in " + stride + " is shown");
        Svg svg = new Svg(
                GAP + Math.max(across * panelWidth, 9 * Math.min(title.length(), 100)),
                TITLE_HEIGHT + divideUp(panels, across) * panelHeight);
        svg.text(title, GAP, 28, 16, "start");
        PathStep.forEach(solved, stride, step -> {
            int panel = divideUp(step.number(), stride);
            int x = GAP + panel % across * panelWidth;
            int y = TITLE_HEIGHT + panel / across * panelHeight;
            svg.text("step " + step.number(), x, y + 12, 13, "start");
            svg.text(step.caption(notation), x, y + 28, 10, "start");
            board(svg, step, x, y + CAPTION_HEIGHT, side);
        });
        return svg.finish();
    }

    private static void board(Svg svg, PathStep step, int left, int top, int side) {
        Size size = step.board().size();
        svg.shape(
                "rect",
                "x",
                left - 1,
                "y",
                top - 1,
                "width",
                side * size.width() + 2,
                "height",
                side * size.height() + 2,
                "rx",
                4,
                "fill",
                "#495057");
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = step.board().tileAt(cell);
            int x = left + side * size.column(cell);
            int y = top + side * size.row(cell);
            if (tile != 0) {
                svg.shape(
                        "rect",
                        "x",
                        x + 1,
                        "y",
                        y + 1,
                        "width",
                        side - 2,
                        "height",
                        side - 2,
                        "rx",
                        3,
                        "fill",
                        tile == step.tile() ? "#ffc078" : "#f8f9fa");
                svg.text(Integer.toString(tile), x + side / 2, y + side / 2 + 5, 13, "middle");
            }
        }
    }

    private static int divideUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
