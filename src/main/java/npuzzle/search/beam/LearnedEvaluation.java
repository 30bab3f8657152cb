package npuzzle.search.beam;

import java.util.Arrays;
import npuzzle.board.Size;
import npuzzle.search.beam.Features.Offset;

/**
 * Scores a board for the beam, and a lower score is better. The score is the sum of the {@link Weights} of the board's
 * {@link Features}, and is no bound on its distance. This class lays the weights out for one size and goal, so that the
 * effect of a move takes a few look-ups.
 */
final class LearnedEvaluation {
    /** Added to a direction in {@link #fits}, for two tiles that lie along a wall. */
    private static final int ALONG_WALL = 8;

    private final Weights weights;
    private final int[] steps = new int[Weights.DIRECTIONS.length];

    /** Added to the difference of two cells, it gives an index for the three arrays that follow. */
    private final int origin;

    private final byte[] displacementCodes;
    /** The squared length, and beside it the displacement's own weight. */
    private final int[] lengths;
    /** Sixteen entries each, by direction. Beside a wall they are 0. */
    private final short[] fits;

    /** By tile. */
    private final int[] squaredWeights;
    /** By tile, 32 entries each, by displacement. */
    private final short[] goals;
    /** By cell. */
    private final int[] blanks;

    /** For any board of this one's size and goal. */
    LearnedEvaluation(PaddedBoard board, Weights weights) {
        this.weights = weights;
        origin = board.tiles.length;
        displacementCodes = new byte[3 * origin + 1];
        lengths = new int[4 * origin];
        fits = new short[(3 * origin) << 4];
        squaredWeights = new int[origin];
        goals = new short[origin << 5];
        blanks = new int[origin];
        for (int d = 0; d < steps.length; d++) {
            steps[d] = Weights.DIRECTIONS[d].down() * board.stride + Weights.DIRECTIONS[d].across();
        }
        Arrays.fill(displacementCodes, (byte) Weights.WALL);
        Size size = board.size;
        for (int down = 1 - size.height(); down < size.height(); down++) {
            for (int across = 1 - size.width(); across < size.width(); across++) {
                tabulate(origin + down * board.stride + across, new Offset(down, across));
            }
        }
        int blankGoal = board.row[board.blankGoal] * size.width() + board.column[board.blankGoal];
        for (int goalCell = 0; goalCell < size.cells(); goalCell++) {
            tabulate(board.cells[goalCell], size, goalCell, blankGoal);
        }
    }

    private void tabulate(int index, Offset offset) {
        displacementCodes[index] = (byte) offset.code(Features.NEAR);
        lengths[2 * index] = offset.squared();
        lengths[2 * index + 1] = weights.of(Features.displacement(offset));
        for (int d = 0; d < steps.length; d++) {
            fits[index << 4 | d] = (short) weights.of(Features.fit(Weights.DIRECTIONS[d], offset, false));
        }
        for (int d = 0; d < 4; d++) {
            fits[index << 4 | ALONG_WALL | d] = (short) weights.of(Features.fit(Weights.DIRECTIONS[d], offset, true));
        }
    }

    private void tabulate(int tile, Size size, int goalCell, int blankGoal) {
        int remoteness = Features.remoteness(size, goalCell, blankGoal);
        squaredWeights[tile] = weights.of(Features.squaredByWalls(size, goalCell))
                + weights.of(Features.squaredByRemoteness(remoteness));
        blanks[tile] = weights.of(Features.blank(size.distance(goalCell, blankGoal)));
        for (int code = 0; code < Weights.DISPLACEMENTS.length; code++) {
            Offset displacement = Weights.DISPLACEMENTS[code];
            goals[tile << 5 | code] = (short) (weights.of(Features.home(size, goalCell, displacement))
                    + weights.of(Features.remote(remoteness, displacement)));
        }
    }

    /** What a legal move would add to a board's evaluation. The board stays as it is. */
    int change(PaddedBoard board, int move) {
        int to = board.blank();
        int from = to + steps[move];
        int tile = board.tiles[from];
        if (tile == board.noTile) {
            return 0;
        }
        int before = displacementCodes[origin + tile - from];
        int after = displacementCodes[origin + tile - to];
        return distanceChange(tile, from, to)
                + goals[tile << 5 | after]
                - goals[tile << 5 | before]
                + blanks[from]
                - blanks[to]
                + weights.besideBlank[(move ^ 1) << 5 | after]
                - weights.besideBlank[move << 5 | before]
                + beside(board, tile, after, to, move)
                - beside(board, tile, before, from, move ^ 1)
                + lineChange(board, tile, from, to, move);
    }

    /** The part of a change that depends only on how far the tile is from its goal cell. */
    int distanceChange(int tile, int from, int to) {
        int before = 2 * (origin + tile - from);
        int after = 2 * (origin + tile - to);
        return squaredWeights[tile] * (lengths[after] - lengths[before]) + lengths[after + 1] - lengths[before + 1];
    }

    /** What a tile adds with the neighbours of a cell, but for the one that lies a move away. */
    private int beside(PaddedBoard board, int tile, int displacement, int cell, int move) {
        int[] tiles = board.tiles;
        int walls = ~board.legalMoves(cell);
        int vertical = (walls & 12) == 0 ? 0 : ALONG_WALL;
        int horizontal = (walls & 3) == 0 ? 0 : ALONG_WALL;
        int along = move < 2 ? vertical : horizontal;
        int across = move < 2 ? horizontal : vertical;
        return pair(tiles, tile, displacement, cell, move ^ 1, along)
                + pair(tiles, tile, displacement, cell, move ^ 2, across)
                + pair(tiles, tile, displacement, cell, move ^ 3, across)
                + pair(tiles, tile, displacement, cell, 4, 0)
                + pair(tiles, tile, displacement, cell, 5, 0)
                + pair(tiles, tile, displacement, cell, 6, 0)
                + pair(tiles, tile, displacement, cell, 7, 0);
    }

    private int pair(int[] tiles, int tile, int displacement, int cell, int direction, int alongWall) {
        int neighbour = cell + steps[direction];
        int other = origin + tiles[neighbour];
        return fits[(other - tile) << 4 | alongWall | direction]
                + weights.neighbours[Weights.slot(direction, displacement, displacementCodes[other - neighbour])];
    }

    /** What a tile adds as it enters or leaves its own row or column. */
    private int lineChange(PaddedBoard board, int tile, int from, int to, int move) {
        boolean row = move < 2;
        byte[] lineOf = row ? board.row : board.column;
        int line = lineOf[tile];
        int entering = (lineOf[to] == line ? 1 : 0) - (lineOf[from] == line ? 1 : 0);
        if (entering == 0) {
            return 0;
        }
        int place = entering > 0 ? to : from;
        int step = row ? 1 : board.stride;
        int length = row ? board.size.width() : board.size.height();
        int cell = place - step * (row ? board.column[place] : board.row[place]);
        int present = 0;
        int reversed = 0;
        // Sign bits stand in for tests, whose outcomes a processor could not predict.
        for (int i = 0; i < length; i++, cell += step) {
            int other = board.tiles[cell];
            int belongs = (((lineOf[other] ^ line) & 0xFF) - 1) >>> 31;
            present += belongs;
            reversed += belongs & (((other - tile) * (cell - place)) >>> 31);
        }
        int absent = length - present - (lineOf[board.blankGoal] == line ? 1 : 0);
        boolean alongWall = Features.alongWall(line, row ? board.size.height() : board.size.width());
        return entering * reversed * weights.of(Features.reversed(alongWall))
                + weights.of(Features.absent(alongWall, absent - entering))
                - weights.of(Features.absent(alongWall, absent));
    }
}
