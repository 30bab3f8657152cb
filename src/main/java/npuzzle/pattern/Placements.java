package npuzzle.pattern;

import java.util.Arrays;
import npuzzle.board.Size;

/** Numbers the placements of some count of tiles: each set of occupied cells, with each free region for the blank. */
final class Placements {
    private static final int LOW_BITS = 13;
    private static final int LOW_MASK = (1 << LOW_BITS) - 1;

    private final CellSets sets;
    private final int cells;
    // A set's position among the sets of its size is the sum of a term for its high bits and one for its low bits.
    private final int[] highTerm;
    private final int[] lowTerm;
    private final int[] placementOfBlank;
    private int[] occupied;
    private int[] regions;
    private int count;

    Placements(Size size, int tiles) {
        sets = new CellSets(size);
        cells = size.cells();
        highTerm = new int[(sets.all() >>> LOW_BITS) + 1];
        lowTerm = new int[LOW_MASK + 1];
        int setCount = setCount(cells, tiles);
        placementOfBlank = new int[setCount * cells];
        occupied = new int[setCount];
        regions = new int[setCount];
        int high = -1;
        for (int position = 0, set = (1 << tiles) - 1; position < setCount; position++, set = nextOfEqualSize(set)) {
            if (set >>> LOW_BITS != high) {
                high = set >>> LOW_BITS;
                highTerm[high] = position * cells;
            }
            lowTerm[set & LOW_MASK] = position * cells - highTerm[high];
            addRegions(set, position * cells);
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
        return placementOfBlank[highTerm[occupiedCells >>> LOW_BITS] + lowTerm[occupiedCells & LOW_MASK] + blank];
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

    private void addRegions(int set, int firstEntry) {
        for (int free = sets.all() & ~set; free != 0; count++) {
            if (count == regions.length) {
                occupied = Arrays.copyOf(occupied, 2 * count);
                regions = Arrays.copyOf(regions, 2 * count);
            }
            int region = sets.region(set, Integer.numberOfTrailingZeros(free));
            occupied[count] = set;
            regions[count] = region;
            for (int rest = region; rest != 0; rest &= rest - 1) {
                placementOfBlank[firstEntry + Integer.numberOfTrailingZeros(rest)] = count;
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
