package npuzzle.pattern;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import npuzzle.machine.Workers;

/**
 * Builds one table breadth first from the goal, a whole row of ranks at a time. The occupied cells fix the parity of a
 * row's distances, so each layer writes half of the rows and reads only the other half, and threads need no locks.
 */
final class TableBuilder {
    /** The table, the entries seen, and the frontier. */
    static final int COPIES = 3;

    private static final int WORDS_PER_TASK = 1 << 14;

    private final Placements placements;
    private final TileOrder order;
    private final char[][] ranksAfter;
    private final int words;
    private final long lastWordMask;
    private final long[] bits;
    private final long[] seen;
    /** For each row, the entries that its latest layer found. */
    private final long[] frontier;

    private final int[] frontierSize;
    private final int[] unseenSize;
    /** The rows at even distances, and those at odd ones. */
    private final int[][] rowsByParity;
    /** The slides of row r are those from {@code firstSlide[r]} up to {@code firstSlide[r + 1]}. */
    private final int[] firstSlide;

    private int[] slides;

    TableBuilder(Pattern pattern, TableIndex index) {
        placements = index.placements();
        order = index.order();
        ranksAfter = order.tabulate();
        words = index.wordsPerRow();
        lastWordMask = -1L >>> -order.count();
        bits = new long[index.words()];
        seen = new long[bits.length];
        frontier = new long[bits.length];
        int rows = placements.count();
        frontierSize = new int[rows];
        unseenSize = new int[rows];
        Arrays.fill(unseenSize, order.count());
        rowsByParity = new int[][] {rowsOfParity(pattern, 0), rowsOfParity(pattern, 1)};
        firstSlide = new int[rows + 1];
        slides = new int[Placements.maxSlides()];
        listSlides();

        int goal = placements.of(pattern.cells(), pattern.blank());
        frontier[goal * words] = 1;
        record(goal, 0);
    }

    /**
     * Returns bit 1 of every entry's distance.
     *
     * @param progress is told the share of entries found, from any thread, and may throw to stop the build
     */
    long[] build(Workers workers, DoubleConsumer progress) {
        double entries = (double) placements.count() * order.count();
        int rowsPerTask = Math.max(1, WORDS_PER_TASK / words);
        AtomicLong found = new AtomicLong(1);
        long foundBefore = 0;
        for (int layer = 1; found.get() > foundBefore; layer++) {
            foundBefore = found.get();
            int distance = layer;
            int[] rows = rowsByParity[distance % 2];
            workers.forEach((rows.length + rowsPerTask - 1) / rowsPerTask, () -> task -> {
                long fresh = 0;
                for (int i = task * rowsPerTask; i < Math.min(rows.length, (task + 1) * rowsPerTask); i++) {
                    fresh += advance(rows[i], distance);
                }
                progress.accept(found.addAndGet(fresh) / entries);
            });
        }
        return bits;
    }

    /** Finds one row's entries at a distance, and returns how many there are. */
    private int advance(int row, int distance) {
        int at = row * words;
        if (frontierSize[row] > 0) {
            Arrays.fill(frontier, at, at + words, 0);
            frontierSize[row] = 0;
        }
        if (unseenSize[row] == 0) {
            return 0;
        }
        // Slides that keep the order go first: they are cheap, and leave less for the others to look for.
        int waiting = 0;
        boolean reached = false;
        for (int i = firstSlide[row]; i < firstSlide[row + 1]; i++) {
            int source = Placements.target(slides[i]);
            if (frontierSize[source] > 0) {
                reached = true;
                if (TileOrder.keepsOrder(Placements.shift(slides[i]))) {
                    merge(source * words, at);
                } else {
                    waiting |= 1 << (i - firstSlide[row]);
                }
            }
        }
        for (int sought = unseenSize[row]; waiting != 0; waiting &= waiting - 1) {
            int slide = slides[firstSlide[row] + Integer.numberOfTrailingZeros(waiting)];
            int source = Placements.target(slide);
            if (2 * frontierSize[source] > words) {
                sought = countSought(at);
            }
            if (frontierSize[source] < sought) {
                push(source * words, at, ranksAfter[TileOrder.inverse(Placements.shift(slide))]);
            } else {
                pull(source * words, at, ranksAfter[Placements.shift(slide)]);
            }
        }
        return reached ? record(row, distance) : 0;
    }

    private void merge(int source, int at) {
        for (int word = 0; word < words; word++) {
            frontier[at + word] |= frontier[source + word];
        }
    }

    private int countSought(int at) {
        int known = 0;
        for (int word = at; word < at + words; word++) {
            known += Long.bitCount(seen[word] | frontier[word]);
        }
        return order.count() - known;
    }

    /** Marks the neighbour of each entry in the source's frontier. */
    private void push(int source, int at, char[] rankHere) {
        for (int word = 0; word < words; word++) {
            for (long rest = frontier[source + word]; rest != 0; rest &= rest - 1) {
                int rank = rankHere[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
                frontier[at + (rank >>> 6)] |= 1L << rank;
            }
        }
    }

    /** Marks each entry still sought whose neighbour is in the source's frontier. */
    private void pull(int source, int at, char[] rankThere) {
        for (int word = 0; word < words; word++) {
            long marked = frontier[at + word];
            long sought = ~(seen[at + word] | marked) & (word == words - 1 ? lastWordMask : -1);
            for (; sought != 0; sought &= sought - 1) {
                int bit = Long.numberOfTrailingZeros(sought);
                int rank = rankThere[word * Long.SIZE + bit];
                marked |= (frontier[source + (rank >>> 6)] >>> rank & 1) << bit;
            }
            frontier[at + word] = marked;
        }
    }

    /** Keeps those of a row's marks that are new, and gives them their distance. */
    private int record(int row, int distance) {
        int fresh = 0;
        for (int word = row * words; word < (row + 1) * words; word++) {
            long found = frontier[word] & ~seen[word];
            frontier[word] = found;
            seen[word] |= found;
            if ((distance & 2) != 0) {
                bits[word] |= found;
            }
            fresh += Long.bitCount(found);
        }
        frontierSize[row] = fresh;
        unseenSize[row] -= fresh;
        return fresh;
    }

    private int[] rowsOfParity(Pattern pattern, int parity) {
        int evenCells = PatternTable.evenCells(pattern.size());
        return IntStream.range(0, placements.count())
                .filter(row -> Integer.bitCount((placements.occupied(row) ^ pattern.cells()) & evenCells) % 2 == parity)
                .toArray();
    }

    private void listSlides() {
        int[] ofRow = new int[Placements.maxSlides()];
        for (int row = 0; row < placements.count(); row++) {
            int count = placements.slides(row, ofRow);
            if (firstSlide[row] + count > slides.length) {
                slides = Arrays.copyOf(slides, 2 * slides.length);
            }
            System.arraycopy(ofRow, 0, slides, firstSlide[row], count);
            firstSlide[row + 1] = firstSlide[row] + count;
        }
    }
}
