package npuzzle.board;

import java.util.Random;

/**
 * Random boards for a goal. {@link Random}'s algorithm is fixed by its specification, so a seed gives the same boards
 * on every JVM and in every release.
 */
public final class RandomBoards {
    private RandomBoards() {}

    /**
     * A generator for a seed. The seed is mixed first, for {@link Random} begins alike on seeds that are near each
     * other.
     */
    public static Random seeded(long seed) {
        return new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Uniform among the boards that can reach a goal. */
    public static Board solvable(Board goal, Random random) {
        return shuffled(goal, random, true);
    }

    /** Uniform among the boards that cannot. */
    public static Board unsolvable(Board goal, Random random) {
        return shuffled(goal, random, false);
    }

    /** A goal after some random moves, none of which undoes the one before. */
    public static Board scrambled(Board goal, int moves, Random random) {
        Move[] all = Move.values();
        int[] tiles = goal.tiles();
        int blank = goal.blank();
        for (int made = 0, previous = -1; made < moves; ) {
            int cell = goal.size().neighbour(blank, all[random.nextInt(all.length)]);
            if (cell >= 0 && cell != previous) {
                swap(tiles, blank, cell);
                previous = blank;
                blank = cell;
                made++;
            }
        }
        return Board.of(goal.size(), tiles);
    }

    /** Swapping the first two tiles pairs each solvable board with one unsolvable board, so both stay uniform. */
    private static Board shuffled(Board goal, Random random, boolean solvable) {
        int[] tiles = goal.tiles();
        for (int cell = tiles.length - 1; cell > 0; cell--) {
            swap(tiles, cell, random.nextInt(cell + 1));
        }
        Board board = Board.of(goal.size(), tiles);
        if (new Puzzle(board, goal).solvable() == solvable) {
            return board;
        }
        swap(tiles, board.blank() == 0 ? 1 : 0, board.blank() <= 1 ? 2 : 1);
        return Board.of(goal.size(), tiles);
    }

    private static void swap(int[] tiles, int a, int b) {
        int tile = tiles[a];
        tiles[a] = tiles[b];
        tiles[b] = tile;
    }
}
