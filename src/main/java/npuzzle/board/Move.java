package npuzzle.board;

/** Where the blank goes. A* tries the moves in this order. */
public enum Move {
    UP,
    DOWN,
    LEFT,
    RIGHT;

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
