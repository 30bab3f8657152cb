package npuzzle.output.picture;

import java.util.List;
import java.util.function.IntFunction;
import npuzzle.board.Board;
import npuzzle.board.Size;

/** How a board is drawn: light tiles in a dark tray. */
record BoardSvg(IntFunction<String> labels, int tileWidth, int tileHeight) {
    void draw(Svg svg, Board board, List<Integer> marked, int left, int top) {
        Size size = board.size();
        box(svg, left - 1, top - 1, tileWidth * size.width() + 2, tileHeight * size.height() + 2, "#495057");
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = board.tileAt(cell);
            int x = left + tileWidth * size.column(cell);
            int y = top + tileHeight * size.row(cell);
            if (tile != 0) {
                box(svg, x + 1, y + 1, tileWidth - 2, tileHeight - 2, marked.contains(tile) ? "#ffc078" : "#f8f9fa");
                svg.text(labels.apply(tile), x + tileWidth / 2, y + tileHeight / 2 + 5, 13, "middle");
            }
        }
    }

    private static void box(Svg svg, int x, int y, int width, int height, String fill) {
        svg.shape("rect", "x", x, "y", y, "width", width, "height", height, "rx", 3, "fill", fill);
    }
}
