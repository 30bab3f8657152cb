package npuzzle.search.lines;

import npuzzle.pattern.colour.ColourTable;
import npuzzle.pattern.colour.LineSpace;

/** One look-up: a table, and whether it sees the board in a mirror, which keeps the goal's row. */
public record LineLookup(LineSpace space, ColourTable table, boolean mirrored) {}
