package npuzzle.search;

import npuzzle.board.space.StateSpace;
import npuzzle.pattern.PatternLayout;
import npuzzle.pattern.colour.GoalTiers;
import npuzzle.pattern.colour.LineTiers;

/** Which tables suit which rules. */
public enum TableKind {
    /** Pattern databases, for the ordinary puzzle. */
    PATTERNS,
    /** The colour tables of {@link LineTiers}, for pushes to one goal board. */
    LINES,
    /** The colour tables of {@link GoalTiers}, for single moves to a goal that several boards meet. */
    GOALS,
    NONE;

    public static TableKind of(StateSpace space) {
        int cells = space.size().cells();
        if (space.hasCosts()) {
            return NONE;
        } else if (space.pushes()) {
            return space.onlyGoal() != null && cells <= LineTiers.MAX_CELLS ? LINES : NONE;
        } else if (space.onlyGoal() == null) {
            return cells <= GoalTiers.MAX_CELLS ? GOALS : NONE;
        }
        return cells <= PatternLayout.MAX_CELLS ? PATTERNS : NONE;
    }
}
