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
    final List<List<Pattern>> partitions;

    private final PatternTier tier;
    private final String family;

    Layout(Size size, int goalBlank, PatternTier tier) {
        this.tier = tier;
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
        partitions = Partitions.of(upright, first, tier, symmetries.size() > 1);
        family = upright + "-" + first;
    }

    /** The grade under which a long search is quickest. On 5x5 the larger has more lookups, which save nodes but no time. */
    public static PatternTier fastest(Size size) {
        return isFiveByFive(size) ? PatternTier.SMALL : PatternTier.LARGE;
    }

    /** The grade for a proof so long that it repays sampling to choose among lookups. */
    public static PatternTier forLongProof(Size size) {
        return isFiveByFive(size) ? PatternTier.VARIED : PatternTier.LARGE;
    }

    static boolean isFiveByFive(Size size) {
        return size.width() == 5 && size.height() == 5;
    }

    public PatternTier tier() {
        return tier;
    }

    /** The same for all goals that use the same tables. */
    public String family() {
        return family;
    }

    /** Each pattern once. */
    Collection<Pattern> patterns() {
        Map<String, Pattern> patterns = new LinkedHashMap<>();
        for (List<Pattern> partition : partitions) {
            for (Pattern pattern : partition) {
                patterns.put(pattern.name(), pattern);
            }
        }
        return patterns.values();
    }
}
