package npuzzle.board.space;

/** A board that one search changes in place, step by step. */
public final class State {
    private final StateSpace space;
    private final int[] tiles;

    /** What a slide in each direction adds to the blank's cell. */
    private final int[] offsets;

    private int blank;

    State(StateSpace space, int[] tiles) {
        this.space = space;
        this.tiles = tiles;
        offsets = new int[] {-space.size().width(), space.size().width(), -1, 1};
        blank = StateSpace.cellOfBlank(tiles);
    }

    /** The kind of tile in each cell. It is no copy, so whoever rearranges it must call {@link #blankIsIn}. */
    public int[] tiles() {
        return tiles;
    }

    public int blank() {
        return blank;
    }

    public void blankIsIn(int cell) {
        blank = cell;
    }

    /** What each slide of a step adds to the blank's cell. */
    public int offset(int step) {
        return offsets[Step.direction(step)];
    }

    public int cost(int step) {
        return space.cost(tiles[blank + offset(step)], Step.direction(step));
    }

    /** Makes a step that stays on the board. {@link Step#back} undoes it. */
    public void play(int step) {
        int offset = offset(step);
        for (int left = Step.tiles(step); left > 0; left--) {
            tiles[blank] = tiles[blank + offset];
            blank += offset;
        }
        tiles[blank] = 0;
    }

    public boolean isGoal() {
        return space.isGoal(tiles);
    }
}
