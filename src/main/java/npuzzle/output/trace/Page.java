package npuzzle.output.trace;

import npuzzle.board.Problem;

/** What A4 and Letter paper both hold of a search tree, upright or on their side, at a scale that can still be read. */
final class Page {
    private static final double LONG_INCHES = 10;
    private static final double SHORT_INCHES = 7.5;
    private static final double POINTS_AN_INCH = 72;
    private static final double LEAST_SCALE = 0.5;

    /** In points, with the gap to its neighbour. */
    private final int nodeWidth;

    /** In points, with the caption and the edge below. */
    private final int levelHeight;

    Page(Problem problem) {
        nodeWidth = TreeDot.cellWidth(problem) * Math.max(3, problem.size().width()) + 22;
        levelHeight = TreeDot.CELL_POINTS * problem.size().height() + 64;
    }

    /** The start's children are drawn on any board. */
    boolean holds(int leaves, int levels) {
        return levels <= 2 || Math.max(scale(leaves, levels, true), scale(leaves, levels, false)) >= LEAST_SCALE;
    }

    /** The width and height in inches, turned to suit a tree. */
    String inches(int leaves, int levels) {
        boolean upright = scale(leaves, levels, true) >= scale(leaves, levels, false);
        return upright ? SHORT_INCHES + "," + LONG_INCHES : LONG_INCHES + "," + SHORT_INCHES;
    }

    /** One more level is kept for the goal. */
    private double scale(int leaves, int levels, boolean upright) {
        double width = upright ? SHORT_INCHES : LONG_INCHES;
        double height = upright ? LONG_INCHES : SHORT_INCHES;
        return POINTS_AN_INCH * Math.min(width / (leaves * nodeWidth), height / ((levels + 1) * levelHeight));
    }
}
