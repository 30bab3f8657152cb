package npuzzle.pattern.colour;

import java.util.function.IntConsumer;
import npuzzle.board.Size;

/**
 * A puzzle whose tiles are told apart only by colour, as a graph of numbered entries. A table holds their distances.
 */
public sealed interface ColourSpace permits LineSpace, TileSpace {
    Size size();

    /** A name that no other space has, fit for a file. */
    String name();

    int entries();

    /** Gives the entries at distance 0. */
    void goals(IntConsumer entries);

    /** A way to find neighbours, for one thread. It is quickest when asked in ascending order. */
    Neighbours neighbours();

    /** The edges of the graph. */
    interface Neighbours {
        /** No entry has more. */
        int MOST = 8;

        /** Writes an entry's neighbours from an index on, and returns the index after them. */
        int write(int entry, int[] out, int from);
    }
}
