package npuzzle.pattern.colour;

import java.util.function.IntConsumer;
import npuzzle.board.Size;

/**
 * The multi-tile metric on coloured tiles. An entry is a <em>line</em>: all the boards that differ only by moves along
 * the blank's row, or only by moves along its column. Such moves keep the order of the tiles when they are read along
 * the rows, or the columns, so that order and the number of the row or column name the line.
 *
 * <p>Each board joins its row's line to its column's, and a path that turns k times passes through k + 1 lines. The
 * goal is the line of the goal's row, so a distance counts the turns of a path that ends with a move along a row.
 */
public final class LineSpace implements ColourSpace {
    private final Size size;
    private final byte[] goal;
    private final int goalRow;
    private final Arrangements arrangements;
    private final Lines rows;
    private final Lines columns;

    /** The goal is the colour of each tile along the rows, without the blank, and the row that holds the blank. */
    public LineSpace(Size size, byte[] goal, int goalRow) {
        this.size = size;
        this.goal = goal.clone();
        this.goalRow = goalRow;
        arrangements = new Arrangements(goal);
        rows = new Lines(0, size.height(), size.width());
        columns = new Lines(arrangements.count() * size.height(), size.width(), size.height());
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public String name() {
        StringBuilder name = new StringBuilder().append(size).append("-multi-");
        for (byte colour : goal) {
            name.append(Character.forDigit(colour, 16));
        }
        return name.append('-').append(goalRow).toString();
    }

    @Override
    public int entries() {
        return arrangements.count() * (size.width() + size.height());
    }

    /** The colour of the tile that comes at some place when the goal is read along its rows. */
    public byte colourAt(int place) {
        return goal[place];
    }

    /** The order of a row of colours. */
    public long order(byte[] colours) {
        return arrangements.pack(colours);
    }

    public Lines lines(boolean ofRows) {
        return ofRows ? rows : columns;
    }

    @Override
    public void goals(IntConsumer entries) {
        entries.accept(rows.entry(order(goal), goalRow));
    }

    @Override
    public Neighbours neighbours() {
        Arrangements.Cursor cursor = arrangements.new Cursor();
        long[] crossing = new long[Neighbours.MOST];
        return (entry, out, from) -> {
            Lines along = entry < columns.first ? rows : columns;
            Lines across = entry < columns.first ? columns : rows;
            int rank = (entry - along.first) / along.count;
            along.cross(cursor.order(rank), entry - along.first - rank * along.count, crossing, 0);
            for (int line = 0; line < across.count; line++) {
                out[from + line] = across.entry(crossing[line], line);
            }
            return from + across.count;
        };
    }

    /** The rows' lines, or the columns'. */
    public final class Lines {
        private final int first;
        private final int count;
        private final int length;

        /** For each byte of a board that is read along these lines, where its bits go when it is read across them. */
        private final long[] transposed;

        private Lines(int first, int count, int length) {
            this.first = first;
            this.count = count;
            this.length = length;
            int bits = arrangements.bits;
            transposed = new long[Long.BYTES << Byte.SIZE];
            for (int bit = 0; bit < bits * count * length; bit++) {
                int cell = bit / bits;
                long image = 1L << (bits * (cell % length * count + cell / length) + bit % bits);
                int base = (bit / Byte.SIZE) << Byte.SIZE;
                int value = 1 << bit % Byte.SIZE;
                for (int lesser = 0; lesser < value; lesser++) {
                    transposed[base + value + lesser] = transposed[base + lesser] | image;
                }
            }
        }

        public int entry(long order, int line) {
            return first + arrangements.rank(order) * count + line;
        }

        /** Writes the orders of the lines that cross one of these, from the first to the last. */
        public void cross(long order, int line, long[] out, int from) {
            int start = line * length;
            long board = 0;
            long rest = arrangements.insert(order, start, 0);
            for (int base = 0; rest != 0; base += 1 << Byte.SIZE, rest >>>= Byte.SIZE) {
                board |= transposed[base + ((int) rest & 0xFF)];
            }
            for (int step = 0, blank = line; step < length; step++, blank += count) {
                out[from + step] = arrangements.remove(board, blank);
                long tile = arrangements.colourAt(order, start + step);
                board ^= (tile | tile << (arrangements.bits * count)) << (arrangements.bits * blank);
            }
        }
    }
}
