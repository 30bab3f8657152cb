package npuzzle.lab;

import npuzzle.board.Board;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;

/** Two tiles to lift out and exchange. Any two make an unsolvable puzzle solvable. */
public record Swap(int lesser, int greater) {
    /** Of the swaps that put a tile home, the one that brings its two tiles nearest; if there is none, the two greatest. */
    public static Swap mending(Puzzle puzzle) {
        Board start = puzzle.start();
        Size size = puzzle.size();
        int[] homes = puzzle.goal().cells();
        Swap best = new Swap(size.cells() - 2, size.cells() - 1);
        int bestGain = -1;
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = start.tileAt(cell);
            int home = homes[tile];
            int other = start.tileAt(home);
            int gain =
                    size.distance(cell, home) + size.distance(home, homes[other]) - size.distance(cell, homes[other]);
            if (tile != 0 && other != 0 && other != tile && gain > bestGain) {
                best = new Swap(Math.min(tile, other), Math.max(tile, other));
                bestGain = gain;
            }
        }
        return best;
    }
}
