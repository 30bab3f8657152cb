package npuzzle.output.picture;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Size;

/** A sheet to print: the goal, and numbered boards with lines for an answer. */
public final class Worksheet {
    /** This many cells make a file of a few megabytes. */
    public static final int MAX_CELLS = 20_000;

    /** In pixels, what A4 and Letter paper both hold within their margins. */
    private static final int PAGE_WIDTH = 720;

    private static final int GAP = 20;
    private static final int MIN_PANEL_WIDTH = 160;
    private static final int CAPTION_HEIGHT = 22;
    private static final int ANSWER_LINES = 2;
    private static final int LINE_HEIGHT = 26;

    private Worksheet() {}

    /** The seed is printed, for it makes the same boards again when their key is wanted. */
    public static String of(List<Board> boards, Board goal, long seed) {
        Size size = goal.size();
        int side = size.cells() <= 1000 ? 32 : 36;
        int boardHeight = CAPTION_HEIGHT + side * size.height();
        int width = Math.max(PAGE_WIDTH, side * size.width() + 2 * GAP);
        int across = (width - GAP) / (Math.max(MIN_PANEL_WIDTH - GAP, side * size.width()) + GAP);
        int panelWidth = (width - GAP) / across;
        int panelHeight = boardHeight + ANSWER_LINES * LINE_HEIGHT + GAP;
        int goalTop = 58;
        int top = goalTop + boardHeight + GAP;
        Svg svg = new Svg(width, top + (boards.size() + across - 1) / across * panelHeight);
        svg.text("Slide the tiles of each board into the goal.", GAP, 30, 16, "start");
        svg.text(
                "Write where the blank goes at each move: U, D, L or R. So UL means that the blank goes up, and then"
                        + " left.",
                GAP,
                50,
                12,
                "start");
        svg.text("Name", width - 260, 30, 13, "start");
        rule(svg, width - 220, width - GAP, 32);
        svg.text("seed " + seed, width - GAP, goalTop + 14, 10, "end");
        panel(svg, "goal", goal, GAP, goalTop, side);
        for (int i = 0; i < boards.size(); i++) {
            int x = GAP + i % across * panelWidth;
            int y = top + i / across * panelHeight;
            panel(svg, (i + 1) + ".", boards.get(i), x, y, side);
            for (int line = 1; line <= ANSWER_LINES; line++) {
                rule(svg, x, x + panelWidth - GAP, y + boardHeight + line * LINE_HEIGHT);
            }
        }
        return svg.finish();
    }

    private static void panel(Svg svg, String caption, Board board, int x, int y, int side) {
        svg.text(caption, x, y + 14, 14, "start");
        new BoardSvg(Integer::toString, side, side).draw(svg, board, List.of(), x, y + CAPTION_HEIGHT);
    }

    private static void rule(Svg svg, int left, int right, int y) {
        svg.shape("line", "x1", left, "x2", right, "y1", y, "y2", y, "stroke", "#adb5bd");
    }
}
