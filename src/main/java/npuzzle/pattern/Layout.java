package npuzzle.pattern;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import npuzzle.board.Size;

/**
 * Which tables serve a goal, and through which symmetries. Tiles are named by their goal cells, so only the goal's
 * blank matters; and the board is turned to put that blank first, so that mirror-image goals share their tables.
 */
public final class Layout {
    /** The largest board that has tables. */
    public static final int MAX_CELLS = Partitions.MAX_CELLS;

    /** The largest board whose table is exact. */
    public static final int MAX_EXACT_CELLS = Partitions.MAX_EXACT_CELLS;

    final List<Symmetry> symmetries = new ArrayList<>();
    final List<List<Block>> partitions;

    private final Strength strength;
    private final String family;

    Layout(Size size, int goalBlank, Strength strength) {
        this.strength = strength;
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
        partitions = Partitions.of(upright, first, strength, symmetries.size() > 1);
        family = upright + "-" + first;
    }

    /** The grade under which a long search is quickest. On 5x5 the larger has more views, which save nodes but no time. */
    public static Strength fastest(Size size) {
        return isFiveByFive(size) ? Strength.SMALL : Strength.LARGE;
    }

    /** The grade for a proof so long that it repays sampling to choose among views. */
    public static Strength forLongProof(Size size) {
        return isFiveByFive(size) ? Strength.VARIED : Strength.LARGE;
    }

    static boolean isFiveByFive(Size size) {
        return size.width() == 5 && size.height() == 5;
    }

    public Strength strength() {
        return strength;
    }

    /** The same for all goals that use the same tables. */
    public String family() {
        return family;
    }

    /** Each block once. */
    Collection<Block> blocks() {
        Map<String, Block> blocks = new LinkedHashMap<>();
        for (List<Block> partition : partitions) {
            for (Block block : partition) {
                blocks.put(block.name(), block);
            }
        }
        return blocks.values();
    }
}
