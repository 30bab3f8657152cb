package npuzzle.pattern;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;

/**
 * Which tables serve a goal, and through which symmetries. Tiles are named by their goal cells, so only the goal's
 * blank matters; and the board is turned to put that blank first, so that mirror-image goals share their tables.
 */
public final class PatternLayout {
    /** The largest board that has tables. */
    public static final int MAX_CELLS = Partitions.MAX_CELLS;

    /** The largest board whose table is exact. */
    public static final int MAX_EXACT_CELLS = Partitions.MAX_EXACT_CELLS;

    final Size size;
    final int goalBlank;
    final List<Symmetry> symmetries = new ArrayList<>();
    final List<List<Pattern>> partitions;

    private final PartitionSet set;

    PatternLayout(Size size, int goalBlank, PartitionSet set) {
        this.size = size;
        this.goalBlank = goalBlank;
        this.set = set;
        int first = size.cells();
        for (Symmetry symmetry : Symmetry.upright(size)) {
            if (symmetry.apply(goalBlank) < first) {
                first = symmetry.apply(goalBlank);
                symmetries.clear();
            }
            if (symmetry.apply(goalBlank) == first && symmetries.size() < (size.cells() <= MAX_EXACT_CELLS ? 1 : 2)) {
                symmetries.add(symmetry);
            }
        }
        Size upright = symmetries.get(0).image();
        partitions = Partitions.of(upright, first, set, symmetries.size() > 1);
    }

    /** The set for a proof so long that it repays sampling to choose among lookups. */
    public static PartitionSet forLongProof(Size size) {
        return isFiveByFive(size) ? PartitionSet.VARIED : PartitionSet.LARGE;
    }

    static boolean isFiveByFive(Size size) {
        return size.width() == 5 && size.height() == 5;
    }

    public PartitionSet set() {
        return set;
    }
}
