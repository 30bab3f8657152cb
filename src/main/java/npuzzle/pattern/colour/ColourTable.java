package npuzzle.pattern.colour;

/**
 * The distance of each entry of a space from its goal. Telling fewer tiles apart never lengthens a path, so each is a
 * lower bound for the real puzzle.
 */
public final class ColourTable {
    /** The name that records give to a search's tables. */
    public static final String HEURISTIC = "colour-tables";

    private final long[] words;

    /** From what a {@link ColourRecipe} makes. */
    public ColourTable(long[] words) {
        this.words = words;
    }

    public int distance(int entry) {
        return (int) (words[entry >>> 3] >>> ((entry & 7) * Byte.SIZE)) & 0xFF;
    }
}
