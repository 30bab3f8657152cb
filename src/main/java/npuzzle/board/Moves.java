package npuzzle.board;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A path: the blank's moves in order, at one byte each. */
public final class Moves {
    /** The path of no moves. */
    public static final Moves NONE = new Moves(new byte[0]);

    private static final Move[] ALL = Move.values();
    private static final String LETTERS = "UDLR";

    private final byte[] moves;

    private Moves(byte[] moves) {
        this.moves = moves;
    }

    /** Reads what {@link #toString} writes. Throws {@link IllegalArgumentException} on any other letter. */
    public static Moves parse(String letters) {
        Builder moves = new Builder();
        for (int i = 0; i < letters.length(); i++) {
            int move = LETTERS.indexOf(letters.charAt(i));
            if (move < 0) {
                throw new IllegalArgumentException("'" + letters.charAt(i) + "' is none of the moves U, D, L and R");
            }
            moves.add(ALL[move]);
        }
        return moves.build();
    }

    public int length() {
        return moves.length;
    }

    public Move get(int index) {
        return ALL[moves[index]];
    }

    /** The moves from index {@code from} up to, but without, index {@code to}. */
    public Moves slice(int from, int to) {
        Objects.checkFromToIndex(from, to, moves.length);
        return new Moves(Arrays.copyOfRange(moves, from, to));
    }

    /** The path that leads back. */
    public Moves inverse() {
        Builder back = new Builder();
        for (int i = moves.length - 1; i >= 0; i--) {
            back.add(get(i).opposite());
        }
        return back.build();
    }

    /** The board where the path ends. Throws {@link IllegalArgumentException} if a move leaves the board. */
    public Board applyTo(Board start) {
        int[] tiles = start.tiles();
        play(start, tiles);
        return Board.of(start.size(), tiles);
    }

    /** The tile that each move slides. Throws {@link IllegalArgumentException} if a move leaves the board. */
    public int[] tilesMoved(Board start) {
        return play(start, start.tiles());
    }

    private int[] play(Board start, int[] tiles) {
        int[] moved = new int[moves.length];
        int blank = start.blank();
        for (int i = 0; i < moves.length; i++) {
            int cell = start.size().neighbour(blank, get(i));
            if (cell < 0) {
                throw new IllegalArgumentException("move " + (i + 1) + " (" + get(i).letter() + ") leaves the board");
            }
            moved[i] = tiles[cell];
            tiles[blank] = tiles[cell];
            tiles[cell] = 0;
            blank = cell;
        }
        return moved;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Moves path && Arrays.equals(moves, path.moves);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(moves);
    }

    /** One letter a move, such as {@code UULDR}. */
    @Override
    public String toString() {
        char[] letters = new char[moves.length];
        for (int i = 0; i < moves.length; i++) {
            letters[i] = LETTERS.charAt(moves[i]);
        }
        return new String(letters);
    }

    /** With a count after each letter that repeats, such as {@code U2LDR}. */
    public String compact() {
        StringBuilder text = new StringBuilder();
        for (int from = 0, to = 0; from < moves.length; from = to) {
            while (to < moves.length && moves[to] == moves[from]) {
                to++;
            }
            text.append(get(from).letter()).append(to - from > 1 ? Integer.toString(to - from) : "");
        }
        return text.toString();
    }

    /** Collects moves, in amortised constant time each. */
    public static final class Builder {
        private byte[] moves = new byte[32];
        private int length;

        /** Starts with no moves. */
        public Builder() {}

        public Builder add(Move move) {
            if (length == moves.length) {
                moves = Arrays.copyOf(moves, 2 * length);
            }
            moves[length++] = (byte) move.ordinal();
            return this;
        }

        public Builder add(Moves path) {
            if (length + path.length() > moves.length) {
                moves = Arrays.copyOf(moves, Math.max(2 * length, length + path.length()));
            }
            System.arraycopy(path.moves, 0, moves, length, path.length());
            length += path.length();
            return this;
        }

        public int length() {
            return length;
        }

        public Moves build() {
            return new Moves(Arrays.copyOf(moves, length));
        }
    }
}
