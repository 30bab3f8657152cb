package npuzzle.output;

import npuzzle.board.Size;
import npuzzle.lab.SearchTree;

/** What A4 and Letter paper both hold of a search tree, upright or on their side, at a scale that can still be read. */
public record Page(Size boards) implements SearchTree.Room {
    private static final double LONG_INCHES = 10;
    private static final double SHORT_INCHES = 7.5;
    private static final double POINTS_AN_INCH = 72;
    private static final double LEAST_SCALE = 0.5;

    /** The start's children are drawn on any board. */
    @Override
    public boolean holds(int nodes, int leaves, int levels) {
        return levels <= 2
                || Math.max(
                                scale(leaves, levels, LONG_INCHES, SHORT_INCHES),
                                scale(leaves, levels, SHORT_INCHES, LONG_INCHES))
                        >= LEAST_SCALE;
    }

    /** The width and height in inches, turned to suit a tree. */
    String inches(SearchTree tree) {
        boolean upright = scale(tree.leaves(), tree.levels(), SHORT_INCHES, LONG_INCHES)
                >= scale(tree.leaves(), tree.levels(), LONG_INCHES, SHORT_INCHES);
        return upright ? SHORT_INCHES + "," + LONG_INCHES : LONG_INCHES + "," + SHORT_INCHES;
    }

    /** One more level is kept for the goal. */
    private double scale(int leaves, int levels, double width, double height) {
        return POINTS_AN_INCH
                * Math.min(
                        width / (leaves * TreeDot.nodeWidth(boards)),
                        height / ((levels + 1) * TreeDot.levelHeight(boards)));
    }
}
