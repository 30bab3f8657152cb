package npuzzle.pattern.colour;

import java.util.Arrays;

/** Chooses which tiles a table does not tell apart. */
public final class Abstraction {
    /** Groups of like size guide best, so the first may exceed the others by only so many kinds. */
    private static final int MOST_EXTRA_KINDS = 2;

    private Abstraction() {}

    /**
     * Cuts a row of kinds of tile into consecutive groups, with as many arrangements as a limit allows.
     *
     * @param tiles how many tiles each kind has
     * @param others the tiles of no kind, which get colour 0 together with any number of the first kinds
     * @return the colour of each kind
     */
    public static byte[] cut(int[] tiles, int others, double mostArrangements) {
        byte[] best = new byte[tiles.length];
        double most = 1;
        for (int group = tiles.length; group >= 1; group--) {
            int longestFirst = others > 0 ? tiles.length : Math.min(tiles.length, group + MOST_EXTRA_KINDS);
            for (int first = others > 0 ? 0 : group; first <= longestFirst; first++) {
                byte[] colours = new byte[tiles.length];
                for (int kind = first; kind < tiles.length; kind++) {
                    colours[kind] = (byte) (1 + (kind - first) / group);
                }
                byte[] row = row(colours, tiles, others);
                double count = Arrangements.count(row);
                if (count > most && count <= mostArrangements && Arrangements.fit(row)) {
                    best = colours;
                    most = count;
                }
            }
        }
        return best;
    }

    /** The colour of every tile, in no particular order. */
    public static byte[] row(byte[] colours, int[] tiles, int others) {
        int placed = others;
        for (int count : tiles) {
            placed += count;
        }
        byte[] row = new byte[placed];
        for (int kind = 0; kind < tiles.length; placed -= tiles[kind++]) {
            Arrays.fill(row, placed - tiles[kind], placed, colours[kind]);
        }
        return row;
    }
}
