package npuzzle.search.beam;

import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.search.Grid;

/**
 * The beam's guide.
 */
public final class Disorder {
    public static double[] P = {2.0,0.55,-0.37,0.35,0.24,-0.4,8.1,0.83,0.68,0.6,-1.25,-0.2,0.79,1.13,-0.03,1.65};
    private static final int UNIT = 32;

    private final int width;
    private final int height;
    private final int cells;
    private final int blank;
    private final int[] row;
    private final int[] column;
    private final int[] place;
    private final short[] pair;
    private final int[] neighbours;
    private final int conflict;

    Disorder(Size size, int goalBlank) {
        double[] p = P;
        width = size.width();
        height = size.height();
        cells = size.cells();
        blank = goalBlank;
        row = IntStream.range(0, cells).map(size::row).toArray();
        column = IntStream.range(0, cells).map(size::column).toArray();
        place = new int[cells << 8];
        pair = new short[4 * cells << 8];
        neighbours = new int[4 * cells];
        conflict = (int) (UNIT * p[6]);
        for (int tile = 0; tile < cells; tile++) {
            int edges = (row[tile] == 0 || row[tile] == height - 1 ? 1 : 0)
                    + (column[tile] == 0 || column[tile] == width - 1 ? 1 : 0);
            double far =
                    Math.hypot(row[tile] - row[blank], column[tile] - column[blank]) / Math.hypot(width - 1, height - 1)
                            - 0.5;
            double weight = Math.exp(p[3] * far + p[4] * edges);
            for (int cell = 0; cell < cells; cell++) {
                int dy = Math.abs(row[tile] - row[cell]);
                int dx = Math.abs(column[tile] - column[cell]);
                double d = p[1] * (dx + dy) + (1 - p[1]) * Math.hypot(dx, dy);
                double cost = tile == blank
                        ? p[11] * d + p[14] * d * d
                        : d == 0 ? 0 : weight * (Math.pow(d, p[0]) + p[2] * d + p[5] + p[12] * edges + p[13] * far);
                place[tile << 8 | cell] = (int) Math.round(UNIT * cost);
            }
            for (int move = 0; move < 4; move++) {
                neighbours[4 * tile + move] = size.neighbour(tile, Grid.move(move));
                for (int other = 0; other < cells; other++) {
                    int ey = move == 0 ? -1 : move == 1 ? 1 : 0;
                    int ex = move == 2 ? -1 : move == 3 ? 1 : 0;
                    int dy = row[other] - row[tile];
                    int dx = column[other] - column[tile];
                    double gap = Math.hypot(dy - ey, dx - ex);
                    double cost = p[7] * Math.pow(gap, p[8])
                            - p[9]
                            + (dy == -ey && dx == -ex ? p[10] : 0)
                            + (dy * ey + dx * ex < 0 ? p[15] : 0);
                    pair[(4 * tile + move) << 8 | other] = (short) (other == blank ? 0 : Math.round(UNIT * cost));
                }
            }
        }
    }

    /** What a slide adds. The board lies in an array from index {@code at}. */
    int change(byte[] boards, int at, int from, int to, int move) {
        int tile = boards[at + from] & 0xFF;
        int change =
                place[tile << 8 | to] - place[tile << 8 | from] + place[blank << 8 | from] - place[blank << 8 | to];
        change += beside(boards, at, tile, to, move ^ 1, to)
                + beside(boards, at, tile, to, move ^ 2, to)
                + beside(boards, at, tile, to, move ^ 3, to)
                - beside(boards, at, tile, from, move, to)
                - beside(boards, at, tile, from, move ^ 2, to)
                - beside(boards, at, tile, from, move ^ 3, to);
        if (move < 2) {
            int home = row[tile];
            if (home == row[from] || home == row[to]) {
                int count = 0;
                for (int i = 0; i < width; i++) {
                    int other = boards[at + home * width + i] & 0xFF;
                    count += row[other] == home & other != blank & (other - tile) * (i - column[to]) < 0 ? 1 : 0;
                }
                change += home == row[to] ? conflict * count : -conflict * count;
            }
        } else {
            int home = column[tile];
            if (home == column[from] || home == column[to]) {
                int count = 0;
                for (int i = 0; i < height; i++) {
                    int other = boards[at + i * width + home] & 0xFF;
                    count += column[other] == home & other != blank & (other - tile) * (i - row[to]) < 0 ? 1 : 0;
                }
                change += home == column[to] ? conflict * count : -conflict * count;
            }
        }
        return change;
    }

    private int beside(byte[] boards, int at, int tile, int cell, int move, int blankCell) {
        int neighbour = neighbours[4 * cell + move];
        return pair[(4 * tile + move) << 8 | boards[at + (neighbour < 0 ? blankCell : neighbour)] & 0xFF];
    }
}
