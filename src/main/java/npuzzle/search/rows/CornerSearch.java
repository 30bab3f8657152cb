package npuzzle.search.rows;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A few cells in which two tiles and the blank are arranged by breadth-first search, whatever happens to the others.
 */
final class CornerSearch {
    private final WorkingBoard board;
    private final List<Integer> cells;

    private record State(
            int one,
            int other,
            int blank,
            int move,
            @Nullable State before) {}

    CornerSearch(WorkingBoard board, int... cells) {
        this.board = board;
        this.cells = Arrays.stream(cells).boxed().toList();
    }

    boolean holds(int cell) {
        return cells.contains(cell);
    }

    /** Brings two tiles to the goal, and the blank too if it is wanted. All three must be in the corner. */
    void settle(int one, int other, boolean blankToo) {
        Set<List<Integer>> seen = new HashSet<>();
        Queue<State> queue = new ArrayDeque<>();
        State state = new State(board.cellOf(one), board.cellOf(other), board.blank(), 0, null);
        while (state.one != one || state.other != other || (blankToo && state.blank != board.blankGoal)) {
            for (int move = 0; move < 4; move++) {
                int next = board.grid.neighbour(state.blank, move);
                State child = new State(
                        state.one == next ? state.blank : state.one,
                        state.other == next ? state.blank : state.other,
                        next,
                        move,
                        state);
                if (holds(next) && seen.add(List.of(child.one, child.other, next))) {
                    queue.add(child);
                }
            }
            state = queue.remove();
        }
        play(state);
    }

    private void play(State state) {
        if (state.before != null) {
            play(state.before);
            board.play(state.move);
        }
    }
}
