package npuzzle.lab;

import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * What came of playing someone's moves.
 *
 * @param length how many moves were given
 * @param played the blank's moves, up to the first that is illegal
 * @param fault why they do not solve the puzzle, or null if they do
 */
public record Replay(int length, Moves played, @Nullable String fault) {
    private static final int MOST_CELLS_SHOWN = 100;

    public boolean valid() {
        return fault == null;
    }

    /** Whether every move could be made, wherever they end. */
    public boolean legal() {
        return played.length() == length;
    }

    /** These moves on a numbered puzzle, held to the goal of the loose puzzle that it stands for, if any. */
    public Replay under(Rules rules, Puzzle numbered) {
        return legal() && rules.loose() != null ? ended(numbered, rules, played) : this;
    }

    public static Replay ofDirections(Puzzle puzzle, Moves written, Notation notation) {
        Replay replay = play(puzzle, written, notation);
        return replay.valid() || !play(puzzle, written, notation.other()).valid()
                ? replay
                : new Replay(
                        replay.length,
                        replay.played,
                        replay.fault + "; they would solve it with --notation " + notation.other());
    }

    public static Replay ofTiles(Puzzle puzzle, int[] moved) {
        int[] cells = puzzle.start().cells();
        Moves.Builder played = new Moves.Builder();
        for (int tile : moved) {
            boolean exists = tile > 0 && tile < cells.length;
            Move move = exists ? between(puzzle, cells[0], cells[tile]) : null;
            if (move == null) {
                String why = exists ? "tile " + tile + " is not beside the blank" : "there is no tile " + tile;
                return illegal(moved.length, played.build(), "is illegal: " + why);
            }
            played.add(move);
            int blank = cells[0];
            cells[0] = cells[tile];
            cells[tile] = blank;
        }
        return ended(puzzle, played.build());
    }

    /** A direction beside a tile is naturally the tile's, so that is accepted under either notation. */
    public static Replay ofSlides(Puzzle puzzle, int[] moved, Moves directions, Notation notation) {
        Replay replay = ofTiles(puzzle, moved);
        Moves played = replay.played;
        Notation used = played.length() > 0 && played.get(0) == directions.get(0) ? notation : Notation.TILE;
        for (int i = 0; i < played.length(); i++) {
            if (used.of(played.get(i)) != directions.get(i)) {
                String why = "is illegal: tile " + moved[i] + " goes with "
                        + used.of(played.get(i)).letter() + ", not "
                        + directions.get(i).letter();
                return illegal(moved.length, played.slice(0, i), why);
            }
        }
        return replay;
    }

    /** The boards may begin with the start, or with the one after the first move. */
    public static Replay ofBoards(Puzzle puzzle, List<Board> boards) {
        Board before = puzzle.start();
        List<Board> steps = boards.subList(boards.indexOf(before) == 0 ? 1 : 0, boards.size());
        Moves.Builder played = new Moves.Builder();
        for (Board board : steps) {
            Move move = between(puzzle, before.blank(), board.blank());
            if (move == null || !before.after(move).equals(board)) {
                String why = "is illegal: no single move leads"
                        + (board.size().cells() <= MOST_CELLS_SHOWN
                                ? " from " + before + " to " + board
                                : " to its board");
                return illegal(steps.size(), played.build(), why);
            }
            played.add(move);
            before = board;
        }
        return ended(puzzle, played.build());
    }

    private static Replay play(Puzzle puzzle, Moves written, Notation notation) {
        Moves moves = notation.of(written);
        int blank = puzzle.start().blank();
        for (int i = 0; i < moves.length(); i++) {
            blank = puzzle.size().neighbour(blank, moves.get(i));
            if (blank < 0) {
                String why = "(" + written.get(i).letter() + ") is illegal: the blank would leave the board";
                return illegal(moves.length(), moves.slice(0, i), why);
            }
        }
        return ended(puzzle, moves);
    }

    private static @Nullable Move between(Puzzle puzzle, int from, int to) {
        for (Move move : Move.values()) {
            if (puzzle.size().neighbour(from, move) == to) {
                return move;
            }
        }
        return null;
    }

    private static Replay illegal(int length, Moves played, String why) {
        return new Replay(length, played, "move " + (played.length() + 1) + " " + why);
    }

    private static Replay ended(Puzzle puzzle, Moves played) {
        return ended(puzzle, Rules.ORDINARY, played);
    }

    private static Replay ended(Puzzle puzzle, Rules rules, Moves played) {
        Board end = played.applyTo(puzzle.start());
        if (rules.isGoal(end, puzzle)) {
            return new Replay(played.length(), played, null);
        }
        String where = end.size().cells() <= MOST_CELLS_SHOWN ? " at " + rules.text(end) + "," : "";
        return new Replay(
                played.length(),
                played,
                "the moves are legal but end" + where + " short of the goal"
                        + (puzzle.solvable() ? "" : ", which no moves can reach"));
    }
}
