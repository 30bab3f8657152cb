package npuzzle.board;

import java.util.Locale;

/** What a move's letter describes. */
public enum Notation {
    /** Where the blank goes. */
    BLANK,
    /** Where the tile slides, which is the opposite way. */
    TILE;

    /** Translates between the blank's moves and this notation, in either direction. */
    public Move of(Move move) {
        return this == BLANK ? move : move.opposite();
    }

    public Moves of(Moves moves) {
        if (this == BLANK) {
            return moves;
        }
        Moves.Builder translated = new Moves.Builder();
        for (int i = 0; i < moves.length(); i++) {
            translated.add(of(moves.get(i)));
        }
        return translated.build();
    }

    public Notation other() {
        return this == BLANK ? TILE : BLANK;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
