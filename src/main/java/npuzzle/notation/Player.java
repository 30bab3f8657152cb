package npuzzle.notation;

import java.util.Locale;
import java.util.function.IntFunction;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Plays one path from a problem's start. Each kind of step returns why it is illegal, or null once it is made. */
final class Player {
    private static final int MOST_CELLS_SHOWN = 100;

    private final Problem problem;
    private final Notation notation;
    private final Size size;
    private final int[] tiles;
    private final int[] cells;
    private final Moves.Builder played = new Moves.Builder();

    /** How many tiles one step may push. */
    private final int reach;

    Player(Problem problem, Notation notation) {
        this.problem = problem;
        this.notation = notation;
        size = problem.size();
        tiles = problem.start().tiles();
        cells = problem.start().cells();
        reach = problem.metric() == Metric.MULTI ? Size.MAX_SIDE : 1;
    }

    /** Makes the steps from 0 up to a count, as far as they are legal. */
    Replay play(int count, IntFunction<@Nullable String> step) {
        for (int made = 0; made < count; made++) {
            String fault = step.apply(made);
            if (fault != null) {
                return new Replay(count, made, played.build(), "move " + (made + 1) + " " + fault);
            }
        }
        return new Replay(count, count, played.build(), problem.isGoal(board()) ? null : shortOfTheGoal());
    }

    Board board() {
        return Board.of(size, tiles);
    }

    @Nullable
    String move(Move move) {
        if (size.neighbour(cells[0], move) < 0) {
            return "(" + notation.of(move).letter() + ") is illegal: the blank would leave the board";
        }
        push(move, 1);
        return null;
    }

    @Nullable
    String slide(int tile) {
        if (tile == 0 || tile >= cells.length) {
            return "is illegal: there is no tile " + tile;
        }
        Push push = Push.between(size, cells[0], cells[tile]);
        if (push == null || push.tiles() > reach) {
            return outOfReach(Integer.toString(tile));
        }
        push(push.move(), push.tiles());
        return null;
    }

    /** Of several tiles with the label, the nearest in the blank's direction slides. */
    @Nullable
    String slide(String label, Move move) {
        int distance = distanceTo(label, move);
        if (distance > 0) {
            push(move, distance);
            return null;
        }
        for (Move other : Move.values()) {
            if (distanceTo(label, other) > 0) {
                return "is illegal: tile " + label + " can only slide "
                        + other.opposite().name().toLowerCase(Locale.ROOT);
            }
        }
        return outOfReach(label);
    }

    @Nullable
    String reach(Board next) {
        Board before = board();
        Push push = Push.between(size, cells[0], next.blank());
        Board after = before;
        for (int i = 0; push != null && i < Math.min(push.tiles(), reach); i++) {
            after = after.after(push.move());
        }
        if (push == null || !after.equals(next)) {
            return "is illegal: no single move leads"
                    + (size.cells() <= MOST_CELLS_SHOWN ? " from " + before + " to " + next : " to its board");
        }
        push(push.move(), push.tiles());
        return null;
    }

    /** Gives 0 if no such tile is within reach. */
    private int distanceTo(String label, Move move) {
        int cell = size.neighbour(cells[0], move);
        for (int distance = 1; cell >= 0 && distance <= reach; distance++) {
            if (problem.labelOf(tiles[cell]).equals(label)) {
                return distance;
            }
            cell = size.neighbour(cell, move);
        }
        return 0;
    }

    private void push(Move move, int count) {
        for (int i = 0; i < count; i++) {
            int blank = cells[0];
            int next = size.neighbour(blank, move);
            tiles[blank] = tiles[next];
            cells[tiles[blank]] = blank;
            tiles[next] = 0;
            cells[0] = next;
            played.add(move);
        }
    }

    private String outOfReach(String label) {
        return "is illegal: tile " + label + " is not "
                + (reach == 1 ? "beside the blank" : "in the blank's row or column");
    }

    private String shortOfTheGoal() {
        String where = size.cells() <= MOST_CELLS_SHOWN ? " at " + problem.text(board()) + "," : "";
        return "the moves are legal but end" + where + " short of the goal"
                + (problem.solvable() ? "" : ", which no moves can reach");
    }
}
