package npuzzle.board;

/**
 * A board and the board that it should become.
 *
 * @param start where the path begins
 * @param goal where it ends, of the same size
 */
public record Puzzle(Board start, Board goal) {
    /** Throws {@link IllegalArgumentException} if the sizes differ. */
    public Puzzle {
        if (!start.size().equals(goal.size())) {
            throw new IllegalArgumentException("the start is " + start.size() + " but the goal is " + goal.size());
        }
    }

    public static Puzzle of(Board start, Goal goal) {
        return new Puzzle(start, goal.board(start.size()));
    }

    public Size size() {
        return start.size();
    }

    /** The puzzle that leads back, from the goal to the start. */
    public Puzzle reversed() {
        return new Puzzle(goal, start);
    }

    /** Whether any path leads from the start to the goal. It takes no search. */
    public boolean solvable() {
        return Parity.of(start).even() == Parity.of(goal).even();
    }
}
