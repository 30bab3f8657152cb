package npuzzle.lab;

import npuzzle.board.Board;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;

/** Two tiles to lift out and exchange. Any two make an unsolvable puzzle solvable. */
public record Swap(int lesser, int greater) {
    /**
     * Picks the swap that puts a tile in its goal cell and brings both tiles nearest to theirs. If there is none, it
     * picks the two greatest tiles.
     */
    public static Swap mending(Puzzle puzzle) {
        Board start = puzzle.start();
        Size size = puzzle.size();
        int[] goals = puzzle.goal().cells();
        Swap best = new Swap(size.cells() - 2, size.cells() - 1);
        int bestGain = -1;
        for (int cell = 0; cell < size.cells(); cell++) {
            int tile = start.tileAt(cell);
            int goalCell = goals[tile];
            int other = start.tileAt(goalCell);
            int gain = size.distance(cell, goalCell)
                    + size.distance(goalCell, goals[other])
                    - size.distance(cell, goals[other]);
            if (tile != 0 && other != 0 && other != tile && gain > bestGain) {
                best = new Swap(Math.min(tile, other), Math.max(tile, other));
                bestGain = gain;
            }
        }
        return best;
    }
}
