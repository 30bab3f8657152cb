package npuzzle.board;

/** Where the blank goes. A* tries the moves in this order. */
public enum Move {
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1);

    // What the move adds to the blank's row and to its column.
    final int rows;
    final int columns;

    Move(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    /** The move that undoes this one, which is also the way that the tile slides. */
    public Move opposite() {
        return switch (this) {
            case UP -> DOWN;
            case DOWN -> UP;
            case LEFT -> RIGHT;
            case RIGHT -> LEFT;
        };
    }

    public char letter() {
        return name().charAt(0);
    }
}
