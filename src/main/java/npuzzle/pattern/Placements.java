package npuzzle.pattern;

import java.util.Arrays;
import npuzzle.board.Size;

/**
 * Numbers the placements of some count of tiles. A placement is a set of occupied cells, and the region of free cells
 * that holds the blank. So three tiles down the middle of a 3x3 board make two placements: one with the blank on their
 * left, and one with it on their right.
 */
final class Placements {
    private static final int LOW_BITS = 13;
    private static final int LOW_MASK = (1 << LOW_BITS) - 1;
    private static final int REGION_BITS = 3;

    private final CellSets sets;

    // A set's first record is the sum of a term for its high bits and one for its low bits.
    final int[] highTerm;
    private final char[] lowTerm;

    /**
     * Each record holds the number of a set's first placement, and above that the region of each cell. A board of over
     * 16 cells needs two records for a set. They are packed so tightly to stay in the processor's cache.
     */
    final long[] records;

    private final int placementBits;
    private final int cellsPerRecord;
    private int[] occupied;
    private int[] regions;
    private int count;

    Placements(Size size, int tiles) {
        sets = new CellSets(size);
        int recordsPerSet = size.cells() <= 16 ? 1 : 2;
        cellsPerRecord = recordsPerSet == 1 ? 16 : 13;
        placementBits = Long.SIZE - REGION_BITS * cellsPerRecord;
        highTerm = new int[(sets.all() >>> LOW_BITS) + 1];
        lowTerm = new char[Math.min(sets.all(), LOW_MASK) + 1];
        int[] earlier = new int[LOW_BITS + 1];
        for (int low = 0; low < lowTerm.length; low++) {
            lowTerm[low] = (char) (recordsPerSet * earlier[Integer.bitCount(low)]++);
        }
        int setCount = setCount(size.cells(), tiles);
        records = new long[setCount * recordsPerSet];
        occupied = new int[setCount];
        regions = new int[setCount];
        int high = -1;
        for (int record = 0, set = (1 << tiles) - 1;
                record < records.length;
                record += recordsPerSet, set = nextOfEqualSize(set)) {
            if (set >>> LOW_BITS != high) {
                high = set >>> LOW_BITS;
                highTerm[high] = record;
            }

            records[record] = count;
            records[record + recordsPerSet - 1] = count;
            addRegions(set, record);
        }
    }

    static int setCount(int cells, int tiles) {
        long count = 1;
        for (int i = 0; i < tiles; i++) {
            count = count * (cells - i) / (i + 1);
        }
        return (int) count;
    }

    int count() {
        return count;
    }

    int of(int occupiedCells, int blank) {
        return in(records[record(highTerm, occupiedCells) + half(blank)], regionShift(blank));
    }

    /** A set's first record, given the high terms for its number of tiles. The low terms serve any number. */
    int record(int[] highTerms, int occupiedCells) {
        return highTerms[occupiedCells >>> LOW_BITS] + lowTerm[occupiedCells & LOW_MASK];
    }

    /** The placement in a record, given the blank's {@link #regionShift}. */
    int in(long record, int regionShift) {
        return ((int) record & ((1 << placementBits) - 1))
                + ((int) (record >>> regionShift) & ((1 << REGION_BITS) - 1));
    }

    /** Which of a set's records tells of a cell. */
    int half(int cell) {
        return cell < cellsPerRecord ? 0 : 1;
    }

    int regionShift(int cell) {
        return placementBits + REGION_BITS * (cell - cellsPerRecord * half(cell));
    }

    int occupied(int placement) {
        return occupied[placement];
    }

    /** The most slides that any placement has. */
    static int maxSlides() {
        return 4 * TileOrder.MAX_TILES;
    }

    /**
     * Lists every move of a tile into the blank's region, each packed for {@link #target} and {@link #shift}.
     *
     * @return how many there are
     */
    int slides(int placement, int[] slides) {
        int before = occupied[placement];
        int region = regions[placement];
        int found = 0;
        for (int movable = sets.beside(region) & before; movable != 0; movable &= movable - 1) {
            int from = movable & -movable;
            for (int free = sets.beside(from) & region; free != 0; free &= free - 1) {
                int to = free & -free;
                int after = before ^ from ^ to;
                slides[found++] = of(after, Integer.numberOfTrailingZeros(from)) * TileOrder.SHIFTS
                        + TileOrder.shift(before, from, to);
            }
        }
        return found;
    }

    /** The placement that a slide leads to. */
    static int target(int slide) {
        return slide >>> TileOrder.SHIFT_BITS;
    }

    /** What a slide does to the tiles' order. */
    static int shift(int slide) {
        return slide & (TileOrder.SHIFTS - 1);
    }

    private void addRegions(int set, int record) {
        long number = 0;
        for (int free = sets.all() & ~set; free != 0; count++, number++) {
            if (count == regions.length) {
                occupied = Arrays.copyOf(occupied, 2 * count);
                regions = Arrays.copyOf(regions, 2 * count);
            }
            int region = sets.region(set, Integer.numberOfTrailingZeros(free));
            occupied[count] = set;
            regions[count] = region;
            for (int rest = number == 0 ? 0 : region; rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                records[record + half(cell)] |= number << regionShift(cell);
            }
            free &= ~region;
        }
    }

    /** The next larger int with as many bits set. */
    private static int nextOfEqualSize(int set) {
        int carried = set + (set & -set);
        return carried | (set ^ carried) >>> (Integer.numberOfTrailingZeros(set) + 2);
    }
}
