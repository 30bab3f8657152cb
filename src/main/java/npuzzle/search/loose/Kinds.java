package npuzzle.search.loose;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Moves;
import npuzzle.board.Size;

/**
 * A loose puzzle with numbers for labels. The blank is kind 0. The labels that the goal names are kinds from 1, in the
 * order that it names them, and all other tiles are of one last kind.
 */
final class Kinds {
    static final int ANY = -1;

    final Size size;
    final int[] start;

    /** For each cell, a kind or {@link #ANY}. */
    final int[] goal;

    /** How many kinds of tile the goal names. */
    final int named;

    /** How many tiles there are of each kind. */
    final int[] tiles;

    /** How many cells ask for each kind. */
    final int[] homes;

    /** The start's. */
    final int blank;

    Kinds(LoosePuzzle puzzle) {
        size = puzzle.size();
        blank = puzzle.start().numbered().blank();
        Map<String, Integer> kinds = new HashMap<>(Map.of(puzzle.start().labelOf(0), 0));
        List<String> wanted = puzzle.goal().cells();
        goal = new int[size.cells()];
        for (int cell = 0; cell < goal.length; cell++) {
            String label = wanted.get(cell);
            goal[cell] = label.equals(LooseGoal.ANY) ? ANY : kinds.computeIfAbsent(label, unused -> kinds.size());
        }
        named = kinds.size() - 1;
        start = puzzle.start().cells().stream()
                .mapToInt(label -> kinds.getOrDefault(label, kinds.size()))
                .toArray();
        tiles = new int[named + 2];
        homes = new int[named + 2];
        for (int cell = 0; cell < goal.length; cell++) {
            tiles[start[cell]]++;
            if (goal[cell] != ANY) {
                homes[goal[cell]]++;
            }
        }
    }

    /** Puzzles with the same name have the same tables. */
    String name() {
        return size + Arrays.toString(goal) + Arrays.toString(tiles);
    }

    int unnamedTiles() {
        return tiles[named + 1];
    }

    /** How many different boards these kinds make. */
    double boards() {
        double boards = 1;
        int placed = 0;
        for (int count : tiles) {
            for (int i = 1; i <= count; i++) {
                boards = boards * ++placed / i;
            }
        }
        return boards;
    }

    /**
     * Whether just one numbered board that meets the goal is within reach, which makes the puzzle an ordinary one. Of two
     * that differ by an exchange of tiles, exactly one is.
     */
    boolean ordinary() {
        int open = 0;
        double numberedGoals = 1;
        for (int kind = 0; kind < tiles.length; kind++) {
            for (int left = tiles[kind]; left > 0; left--) {
                numberedGoals *= tiles[kind] - left < homes[kind] ? left : ++open;
            }
        }
        return numberedGoals == 1 || (numberedGoals == 2 && (open < 2 || homes[0] == 1));
    }

    boolean met(int[] board) {
        for (int cell = 0; cell < goal.length; cell++) {
            if (misses(cell, board[cell]) == 1) {
                return false;
            }
        }
        return true;
    }

    /** A path that meets the goal, up to where it first does. */
    Moves trim(Moves path) {
        int[] board = start.clone();
        int missed = 0;
        for (int cell = 0; cell < goal.length; cell++) {
            missed += misses(cell, board[cell]);
        }
        int length = 0;
        for (int at = blank; missed > 0; length++) {
            int next = size.neighbour(at, path.get(length));
            int kind = board[next];
            missed += misses(at, kind) + misses(next, 0) - misses(at, 0) - misses(next, kind);
            board[at] = kind;
            board[next] = 0;
            at = next;
        }
        return path.slice(0, length);
    }

    private int misses(int cell, int kind) {
        return goal[cell] == ANY || goal[cell] == kind ? 0 : 1;
    }
}
