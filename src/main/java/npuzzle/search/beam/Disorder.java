package npuzzle.search.beam;

import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.search.Grid;

/**
 * The beam's guide, in which less is better. It adds up how far each tile is from home, how badly each pair of
 * neighbours fits, and the pairs that are reversed in their own row or column. It bounds nothing. The weights were fitted
 * by stochastic descent on the length of beam paths for random boards of 5x5 to 9x9.
 *
 * <p>Tiles are named by their goal cells.
 */
final class Disorder {
    /** Weights are multiplied by this and rounded. */
    private static final int UNIT = 32;

    private static final int REVERSED_PAIR = (int) (8.1 * UNIT);

    private final int width;
    private final int height;
    private final int blank;
    private final int[] row;
    private final int[] column;
    private final Grid grid;

    /** By tile and cell. */
    private final int[] places;

    /** By tile, direction and the tile that lies in that direction. Beside the blank it is 0. */
    private final short[] pairs;

    Disorder(Size size, int goalBlank) {
        width = size.width();
        height = size.height();
        blank = goalBlank;
        row = IntStream.range(0, size.cells()).map(size::row).toArray();
        column = IntStream.range(0, size.cells()).map(size::column).toArray();
        grid = new Grid(size);
        places = new int[size.cells() << 8];
        pairs = new short[(4 * size.cells()) << 8];
        for (int tile = 0; tile < size.cells(); tile++) {
            for (int other = 0; other < size.cells(); other++) {
                places[tile << 8 | other] = (int) Math.round(UNIT * place(tile, other));
                for (int move = 0; move < 4 && other != blank; move++) {
                    pairs[(4 * tile + move) << 8 | other] = (short) Math.round(UNIT * pair(tile, move, other));
                }
            }
        }
    }

    /** Distance counts squared, so that no tile is left behind, and more for the tiles that are hard to place late. */
    private double place(int tile, int cell) {
        int down = Math.abs(row[tile] - row[cell]);
        int across = Math.abs(column[tile] - column[cell]);
        double distance = 0.55 * (down + across) + 0.45 * length(down, across);
        if (tile == blank || tile == cell) {
            return -distance * (0.2 + 0.03 * distance);
        }
        int edges = (row[tile] % (height - 1) == 0 ? 1 : 0) + (column[tile] % (width - 1) == 0 ? 1 : 0);
        double remote =
                length(row[tile] - row[blank], column[tile] - column[blank]) / length(width - 1, height - 1) - 0.5;
        double charge = distance * (distance - 0.37) - 0.4 + 0.79 * edges + 1.13 * remote;
        return charge * StrictMath.exp(0.24 * edges + 0.35 * remote);
    }

    /** Neighbours should have goal cells that lie as they do. */
    private double pair(int tile, int move, int other) {
        int down = row[other] - row[tile];
        int across = column[other] - column[tile];
        int ahead = (move < 2 ? down : across) * (move % 2 == 0 ? -1 : 1);
        int aside = move < 2 ? across : down;
        double wrongSide = ahead >= 0 ? 0 : ahead == -1 && aside == 0 ? 0.4 : 1.65;
        return 0.83 * StrictMath.pow(length(ahead - 1, aside), 0.68) - 0.6 + wrongSide;
    }

    private static double length(int down, int across) {
        return Math.sqrt(down * down + across * across);
    }

    /** What it adds when the blank, in cell {@code to}, makes a move. The board lies in an array from index {@code at}. */
    int change(byte[] boards, int at, int from, int to, int move) {
        int tile = boards[at + from] & 0xFF;
        int change = places[tile << 8 | to]
                - places[tile << 8 | from]
                + places[blank << 8 | from]
                - places[blank << 8 | to]
                + beside(boards, at, tile, to, move ^ 1, to)
                + beside(boards, at, tile, to, move ^ 2, to)
                + beside(boards, at, tile, to, move ^ 3, to)
                - beside(boards, at, tile, from, move, to)
                - beside(boards, at, tile, from, move ^ 2, to)
                - beside(boards, at, tile, from, move ^ 3, to);
        int[] line = move < 2 ? row : column;
        int entering = (line[to] == line[tile] ? 1 : 0) - (line[from] == line[tile] ? 1 : 0);
        if (entering == 0) {
            return change;
        }
        int reversed = move < 2
                ? reversed(boards, at + row[tile] * width, 1, width, row, tile, column[to])
                : reversed(boards, at + column[tile], width, height, column, tile, row[to]);
        return change + entering * reversed * REVERSED_PAIR;
    }

    /** Past the edge it looks at the blank instead, which saves a branch. */
    private int beside(byte[] boards, int at, int tile, int cell, int move, int blankCell) {
        int neighbour = grid.neighbour(cell, move);
        return pairs[(4 * tile + move) << 8 | (boards[at + (neighbour < 0 ? blankCell : neighbour)] & 0xFF)];
    }

    /** How many tiles of a tile's own line are in it, on the wrong side of a place. */
    private int reversed(byte[] boards, int first, int step, int length, int[] line, int tile, int place) {
        int count = 0;
        for (int i = 0; i < length; i++) {
            int other = boards[first + i * step] & 0xFF;
            int belongs = line[other] == line[tile] ? 1 : 0;
            count += belongs & (other == blank ? 0 : 1) & (((other - tile) * (i - place)) >>> 31);
        }
        return count;
    }
}
