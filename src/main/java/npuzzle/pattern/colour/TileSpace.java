package npuzzle.pattern.colour;

import java.util.function.IntConsumer;
import npuzzle.board.Size;

/**
 * The single-tile metric on coloured tiles. An entry is a board: the order of its tiles along the rows, and the blank's
 * cell.
 */
public final class TileSpace implements ColourSpace {
    /** In a goal, a cell that may hold anything. */
    public static final byte ANY = -1;

    /** In a goal, the cell that must hold the blank. */
    public static final byte BLANK = -2;

    private final Size size;
    private final byte[] goal;
    private final int[] counts;
    private final Arrangements arrangements;

    /**
     * A space with every board that meets a goal at distance 0.
     *
     * @param goal for each cell a colour, {@link #ANY} or {@link #BLANK}
     * @param tiles the colour of every tile, in any order
     */
    public TileSpace(Size size, byte[] goal, byte[] tiles) {
        this.size = size;
        this.goal = goal.clone();
        counts = Arrangements.counts(tiles);
        arrangements = new Arrangements(tiles);
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public String name() {
        StringBuilder name = new StringBuilder().append(size).append("-single-");
        for (byte colour : goal) {
            name.append(colour == ANY ? 'x' : colour == BLANK ? 'z' : Character.forDigit(colour, 16));
        }
        for (int colour = 0; colour < counts.length; colour++) {
            name.append(colour == 0 ? '-' : '_').append(counts[colour]);
        }
        return name.toString();
    }

    @Override
    public int entries() {
        return arrangements.count() * size.cells();
    }

    /** The entry of a board, whose tiles are coloured by a table. */
    public int entry(int[] board, byte[] colourOf) {
        long order = 0;
        int blank = 0;
        for (int cell = board.length - 1; cell >= 0; cell--) {
            order = order << arrangements.bits | colourOf[board[cell]];
            blank = board[cell] == 0 ? cell : blank;
        }
        return arrangements.rank(arrangements.remove(order, blank)) * board.length + blank;
    }

    @Override
    public void goals(IntConsumer entries) {
        int[] spare = counts.clone();
        boolean blankIsFree = true;
        for (byte colour : goal) {
            blankIsFree &= colour != BLANK;
            if (colour >= 0) {
                spare[colour]--;
            }
        }
        for (int blank = 0; blank < goal.length; blank++) {
            if (goal[blank] == (blankIsFree ? ANY : BLANK)) {
                fill(0, 0, blank, spare, entries);
            }
        }
    }

    /** Gives each way to fill the open cells, from one on, with the spare tiles. */
    private void fill(int place, long order, int blank, int[] spare, IntConsumer entries) {
        if (place == goal.length - 1) {
            entries.accept(arrangements.rank(order) * goal.length + blank);
            return;
        }
        byte wanted = goal[place < blank ? place : place + 1];
        if (wanted != ANY) {
            fill(place + 1, arrangements.insert(order, place, wanted), blank, spare, entries);
            return;
        }
        for (int colour = 0; colour < spare.length; colour++) {
            if (spare[colour] > 0) {
                spare[colour]--;
                fill(place + 1, arrangements.insert(order, place, colour), blank, spare, entries);
                spare[colour]++;
            }
        }
    }

    @Override
    public Neighbours neighbours() {
        Arrangements.Cursor cursor = arrangements.new Cursor();
        int cells = size.cells();
        int width = size.width();
        return (entry, out, from) -> {
            int blank = entry % cells;
            int column = blank % width;
            long order = cursor.order(entry / cells);
            int to = from;
            if (column > 0) {
                out[to++] = entry - 1;
            }
            if (column < width - 1) {
                out[to++] = entry + 1;
            }
            if (blank >= width) {
                out[to++] = rankAfter(order, blank - width, blank - 1) * cells + blank - width;
            }
            if (blank + width < cells) {
                out[to++] = rankAfter(order, blank + width - 1, blank) * cells + blank + width;
            }
            return to;
        };
    }

    /** A move along a column takes one tile to another place in the order. */
    private int rankAfter(long order, int from, int to) {
        return arrangements.rank(
                arrangements.insert(arrangements.remove(order, from), to, arrangements.colourAt(order, from)));
    }
}
