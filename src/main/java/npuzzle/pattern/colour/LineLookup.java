package npuzzle.pattern.colour;

/** One look-up: a table, and whether it sees the board in a mirror, which keeps the goal's row. */
public record LineLookup(LineSpace space, ColourTable table, boolean mirrored) {}
