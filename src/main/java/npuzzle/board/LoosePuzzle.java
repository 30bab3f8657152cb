package npuzzle.board;

import java.util.HashMap;
import java.util.Map;

/**
 * A puzzle whose tiles may be alike, or whose goal may leave cells open.
 *
 * @param start where the path begins
 * @param goal what the board must meet where it ends
 */
public record LoosePuzzle(LabelledBoard start, LooseGoal goal) {
    /**
     * Throws {@link IllegalArgumentException} if the sizes differ, or the goal asks for a tile that the start lacks.
     */
    public LoosePuzzle {
        if (!start.size().equals(goal.size())) {
            throw new IllegalArgumentException("the start is " + start.size() + " but the goal is " + goal.size());
        }
        Map<String, Integer> left = new HashMap<>();
        start.cells().forEach(label -> left.merge(label, 1, Integer::sum));
        for (String label : goal.cells()) {
            boolean known = left.containsKey(label);
            if (!label.equals(LooseGoal.ANY) && left.merge(label, -1, Integer::sum) < 0) {
                throw new IllegalArgumentException("the goal has '" + label
                        + (known ? "' more often than the start" : "', which the start lacks"));
            }
        }
    }

    public Size size() {
        return start.size();
    }

    /** Whether any path leads from the start to a board that meets the goal. It takes no search. */
    public boolean solvable() {
        return numbered().solvable();
    }

    /**
     * The numbered start, and one board near it that meets the goal. That puzzle is solvable if this one is, and its
     * paths solve this one, though they may not be the shortest that do.
     */
    public Puzzle numbered() {
        return new Assignment(this).puzzle();
    }
}
