package npuzzle.output.picture;

import java.util.List;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.output.Text;
import npuzzle.output.path.PathStep;

/** A path as a sheet of boards. A path too long for one sheet shows evenly spaced steps, and says so. */
public final class PathSvg {
    private static final int MAX_CELLS_DRAWN = 20_000;
    private static final int SHEET_WIDTH = 900;
    private static final int MIN_PANEL_WIDTH = 112;
    private static final int GAP = 20;
    private static final int TITLE_HEIGHT = 48;
    private static final int CAPTION_HEIGHT = 36;
    private static final int CAPTION_LETTER_WIDTH = 6;
    private static final int LABEL_LETTER_WIDTH = 9;

    private PathSvg() {}

    public static String of(String heading, Problem problem, Moves path, Notation notation) {
        Size size = problem.size();
        int stride = Math.max(1, divideUp(problem.length(path), MAX_CELLS_DRAWN / size.cells()));
        List<PathStep> steps = PathStep.along(problem, path, stride).toList();
        int side = size.cells() <= 1000 ? 28 : 36;
        int tileWidth = Math.max(side, LABEL_LETTER_WIDTH * (Text.widestLabel(problem) + 1));
        int panelWidth = Math.max(MIN_PANEL_WIDTH, tileWidth * size.width()) + GAP;
        for (PathStep step : steps) {
            panelWidth = Math.max(panelWidth, CAPTION_LETTER_WIDTH * Text.columns(step.caption(notation)));
        }
        int panelHeight = CAPTION_HEIGHT + side * size.height() + GAP;
        int across = Math.max(1, Math.min(steps.size(), SHEET_WIDTH / panelWidth));
        String title = heading + (stride == 1 ? "" : "; one step in " + stride + " is shown");
        Svg svg = new Svg(
                GAP + Math.max(across * panelWidth, 9 * Math.min(title.length(), 100)),
                TITLE_HEIGHT + divideUp(steps.size(), across) * panelHeight);
        svg.text(title, GAP, 28, 16, "start");
        for (int panel = 0; panel < steps.size(); panel++) {
            PathStep step = steps.get(panel);
            int x = GAP + panel % across * panelWidth;
            int y = TITLE_HEIGHT + panel / across * panelHeight;
            svg.text(step.title(), x, y + 12, 13, "start");
            svg.text(step.caption(notation), x, y + 28, 10, "start");
            new BoardSvg(problem::labelOf, tileWidth, side)
                    .draw(svg, step.board(), step.tiles(), x, y + CAPTION_HEIGHT);
        }
        return svg.finish();
    }

    private static int divideUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
