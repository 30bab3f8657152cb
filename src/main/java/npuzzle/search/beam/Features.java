package npuzzle.search.beam;

import npuzzle.board.Size;

/**
 * What {@link LearnedEvaluation} sees in a board. Each method gives the index of one weight. Cases that a turn or a
 * mirror makes alike share theirs, and large distances count as the largest that has one, so the same weights serve
 * every size.
 *
 * <p>A tile's <i>displacement</i> is the offset from its cell to its goal cell. A <i>direction</i> is the offset to one
 * of a cell's eight neighbours.
 */
public final class Features {
    /** Displacements beside each other are told apart up to this many cells each way. */
    static final int NEAR = 2;

    private static final int SIDE = 2 * NEAR + 1;
    private static final int DISPLACEMENTS = SIDE * SIDE;
    private static final int FAR = 7;
    private static final int MISFIT = 5;
    private static final int MISFITS = (2 * MISFIT + 1) * (2 * MISFIT + 1);
    private static final int MAX_BLANK_DISTANCE = 12;
    private static final int MAX_ABSENT = 8;
    private static final int REMOTENESSES = 5;

    /** The weights of one kind, which lie together. */
    public enum Group {
        SQUARED(3 + REMOTENESSES),
        DISPLACEMENT((FAR + 1) * (FAR + 1)),
        HOME(9 * DISPLACEMENTS),
        REMOTENESS(REMOTENESSES * (2 * NEAR + 1)),
        BLANK(MAX_BLANK_DISTANCE + 1),
        BESIDE_BLANK(2 * DISPLACEMENTS),
        BESIDE_WALL(DISPLACEMENTS + 1),
        DISPLACEMENT_PAIR(2 * DISPLACEMENTS * DISPLACEMENTS),
        FIT(3 * MISFITS),
        REVERSED(2),
        ABSENT(2 * (MAX_ABSENT + 1));

        public final int size;

        Group(int size) {
            this.size = size;
        }
    }

    private static final int[] FIRST = firstIndexes();

    public static final int COUNT = FIRST[FIRST.length - 1];

    /** From one cell to another. */
    public record Offset(int down, int across) {
        public Offset minus(Offset other) {
            return new Offset(down - other.down, across - other.across);
        }

        public Offset negated() {
            return new Offset(-down, -across);
        }

        public int squared() {
            return down * down + across * across;
        }

        boolean diagonal() {
            return down != 0 && across != 0;
        }

        /** Its number among the offsets of up to {@code limit} cells each way, to which it is cut down. */
        int code(int limit) {
            return (Math.max(-limit, Math.min(limit, down)) + limit) * (2 * limit + 1)
                    + Math.max(-limit, Math.min(limit, across))
                    + limit;
        }

        /** As it looks once the board is turned so that a direction points down, or down and to the right. */
        private Offset facing(Offset direction) {
            return direction.down == 0
                    ? new Offset(across * direction.across, down)
                    : new Offset(down * direction.down, direction.across < 0 ? -across : across);
        }

        /** The same, in the mirror that lies along the direction. */
        private Offset mirrored(Offset direction) {
            Offset seen = facing(direction);
            return direction.diagonal() ? new Offset(seen.across, seen.down) : new Offset(seen.down, -seen.across);
        }

        private int codeFacing(Offset direction, int limit) {
            return Math.min(facing(direction).code(limit), mirrored(direction).code(limit));
        }
    }

    private Features() {}

    /** Counts once for each unit of a tile's squared displacement, by the number of walls that touch its goal cell. */
    public static int squaredByWalls(Size size, int goalCell) {
        int walls = (alongWall(size.row(goalCell), size.height()) ? 1 : 0)
                + (alongWall(size.column(goalCell), size.width()) ? 1 : 0);
        return index(Group.SQUARED, walls);
    }

    /** Likewise, by the {@link #remoteness(Size, int, int)} of its goal cell. */
    public static int squaredByRemoteness(int remoteness) {
        return index(Group.SQUARED, 3 + remoteness);
    }

    /** How far a tile's goal cell is from the blank's, as one of a few grades. Remote tiles are best placed first. */
    public static int remoteness(Size size, int goalCell, int blankGoal) {
        return REMOTENESSES * size.distance(goalCell, blankGoal) / (size.width() + size.height() - 1);
    }

    public static int displacement(Offset displacement) {
        int down = Math.min(FAR, Math.abs(displacement.down));
        int across = Math.min(FAR, Math.abs(displacement.across));
        return index(Group.DISPLACEMENT, Math.max(down, across) * (FAR + 1) + Math.min(down, across));
    }

    /** A displacement, by how near its end is to the walls. */
    public static int home(Size size, int goalCell, Offset displacement) {
        int row = size.row(goalCell);
        int column = size.column(goalCell);
        int fromRow = Math.min(2, Math.min(row, size.height() - 1 - row));
        int fromColumn = Math.min(2, Math.min(column, size.width() - 1 - column));
        int down = fromRow == 2 ? Math.abs(displacement.down) : displacement.down * (2 * row < size.height() ? -1 : 1);
        int across = fromColumn == 2
                ? Math.abs(displacement.across)
                : displacement.across * (2 * column < size.width() ? -1 : 1);
        return index(
                Group.HOME,
                Math.min(
                        (3 * fromRow + fromColumn) * DISPLACEMENTS + new Offset(down, across).code(NEAR),
                        (3 * fromColumn + fromRow) * DISPLACEMENTS + new Offset(across, down).code(NEAR)));
    }

    /** A displacement, by how far its end is from the blank's goal cell. */
    public static int remote(int remoteness, Offset displacement) {
        int length = Math.min(NEAR, Math.abs(displacement.down)) + Math.min(NEAR, Math.abs(displacement.across));
        return index(Group.REMOTENESS, remoteness * (2 * NEAR + 1) + length);
    }

    /** The blank's distance from its goal cell. */
    public static int blank(int distance) {
        return index(Group.BLANK, Math.min(MAX_BLANK_DISTANCE, distance));
    }

    /** The displacement of the blank's neighbour, which tells what the next moves can gain. */
    public static int besideBlank(Offset direction, Offset displacement) {
        return index(
                Group.BESIDE_BLANK,
                (direction.diagonal() ? DISPLACEMENTS : 0) + displacement.codeFacing(direction, NEAR));
    }

    /** The displacement of a tile that has a wall straight beside it. */
    public static int besideWall(Offset direction, Offset displacement) {
        return index(Group.BESIDE_WALL, displacement.codeFacing(direction, NEAR));
    }

    public static int blankBesideWall() {
        return index(Group.BESIDE_WALL, DISPLACEMENTS);
    }

    /** The displacements of a tile and of its neighbour. */
    public static int displacementPair(Offset direction, Offset displacement, Offset neighbours) {
        int code = Math.min(
                pairCode(direction, displacement, neighbours), pairCode(direction.negated(), neighbours, displacement));
        return index(Group.DISPLACEMENT_PAIR, (direction.diagonal() ? DISPLACEMENTS * DISPLACEMENTS : 0) + code);
    }

    private static int pairCode(Offset direction, Offset one, Offset other) {
        return Math.min(
                one.facing(direction).code(NEAR) * DISPLACEMENTS
                        + other.facing(direction).code(NEAR),
                one.mirrored(direction).code(NEAR) * DISPLACEMENTS
                        + other.mirrored(direction).code(NEAR));
    }

    /** How well two neighbours fit: the offset between their goal cells, which should be the direction between them. */
    public static int fit(Offset direction, Offset goals, boolean alongWall) {
        int kind = direction.diagonal() ? 2 : alongWall ? 1 : 0;
        return index(Group.FIT, kind * MISFITS + goals.minus(direction).codeFacing(direction, MISFIT));
    }

    /** Two tiles that are in their own row or column, in the wrong order. */
    public static int reversed(boolean alongWall) {
        return index(Group.REVERSED, alongWall ? 1 : 0);
    }

    /** How many of a row's or a column's own tiles are elsewhere. */
    public static int absent(boolean alongWall, int tiles) {
        return index(Group.ABSENT, (alongWall ? MAX_ABSENT + 1 : 0) + Math.min(MAX_ABSENT, tiles));
    }

    public static int index(Group group, int within) {
        return FIRST[group.ordinal()] + within;
    }

    /** Whether a row or a column is the first or the last. */
    public static boolean alongWall(int line, int lines) {
        return line == 0 || line == lines - 1;
    }

    private static int[] firstIndexes() {
        int[] first = new int[Group.values().length + 1];
        for (Group group : Group.values()) {
            first[group.ordinal() + 1] = first[group.ordinal()] + group.size;
        }
        return first;
    }
}
