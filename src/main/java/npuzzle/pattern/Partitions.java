package npuzzle.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import npuzzle.board.Size;

/**
 * Cuts an upright board into at most four compact patterns. A partition is drawn as one letter a cell along the rows,
 * with a dot for the goal's blank.
 */
final class Partitions {
    static final int MAX_CELLS = 25;

    /** Up to this many cells, one pattern holds every tile and its table is exact. */
    static final int MAX_EXACT_CELLS = TileOrder.MAX_TILES + 1;

    // Korf and Felner's, and for 5x5 two from the catalogue of Clausecker and Reinefeld.
    private static final String SIX_SIX_THREE = ".abb" + "aabb" + "ccbb" + "cccc";
    private static final String SEVEN_EIGHT = ".aaa" + "aaaa" + "bbbb" + "bbbb";
    // More of their partitions save nodes, but no time.
    private static final List<String> FOUR_SIXES =
            List.of(".abbb" + "aabbb" + "aaacc" + "dddcc" + "dddcc", ".aabb" + "aabbb" + "aabcc" + "ccccd" + "ddddd");

    /**
     * By the blank's cell, as {@code PartitionTrial} finds them: the best, and then those that add most to a
     * board's choice. They share most of their 2x3 patterns.
     */
    private static final Map<Integer, List<String>> FITTED_SIXES = Map.of(
            0,
                    List.of(
                            ".abbb" + "aabbb" + "aaacc" + "dddcc" + "dddcc",
                            ".aaab" + "aaabb" + "ccdbb" + "ccddb" + "ccddd",
                            ".aabb" + "aaabb" + "accbb" + "ccddd" + "ccddd",
                            ".aaab" + "aaabb" + "ccbbb" + "ccddd" + "ccddd"),
            1,
                    List.of(
                            "a.abb" + "aaabb" + "ccabb" + "ccddd" + "ccddd",
                            "a.abb" + "aabbb" + "aabcc" + "dddcc" + "dddcc",
                            "a.aab" + "aaabb" + "ccbbb" + "ccddd" + "ccddd",
                            "a.abb" + "aaabb" + "accbb" + "ccddd" + "ccddd",
                            "a.bbb" + "aabbb" + "aaccc" + "addcc" + "ddddc"),
            2,
                    List.of(
                            "aa.ab" + "aaabb" + "ccbbb" + "ccddd" + "ccddd",
                            "aa.bb" + "aaabb" + "accbb" + "ccddd" + "ccddd",
                            "aa.bb" + "aaabb" + "ccabb" + "ccddd" + "ccddd"),
            6,
                    List.of(
                            "aaabb" + "a.abb" + "ccabb" + "ccddd" + "ccddd",
                            "aaabb" + "a.abb" + "cacbb" + "ccddd" + "ccddd",
                            "aaaaa" + "a.bbb" + "ccbbb" + "ccddd" + "ccddd",
                            "aaabb" + "a.abb" + "cadbb" + "ccddd" + "cccdd"),
            7,
                    List.of(
                            "aaabb" + "aa.bb" + "ccabb" + "ccddd" + "ccddd",
                            "aaabb" + "ca.bb" + "caabb" + "ccddd" + "ccddd",
                            "aaaab" + "aa.bb" + "ccbbb" + "ccddd" + "ccddd",
                            "aaabb" + "aa.bb" + "accbb" + "ccddd" + "ccddd"),
            12, List.of("aaabb" + "aaabb" + "cc.bb" + "ccddd" + "ccddd"));

    private Partitions() {}

    /**
     * The partitions for a goal whose blank is in a given cell.
     *
     * @param symmetric whether a reflection gives each a second lookup; if not, a turned partition serves instead
     */
    static List<List<Pattern>> of(Size size, int blank, PartitionSet set, boolean symmetric) {
        List<String> drawings = new ArrayList<>(
                PatternLayout.isFiveByFive(size) && set != PartitionSet.LARGE
                        ? fitted(blank, set, symmetric)
                        : fromCorner(size, set));
        if (!symmetric && size.cells() > MAX_EXACT_CELLS && drawings.size() == 1) {
            drawings.add(turned(size, drawings.get(0)));
        }
        List<List<Pattern>> partitions = new ArrayList<>();
        for (String drawing : drawings) {
            partitions.add(patterns(size, withBlankAt(size, drawing, blank), blank));
        }
        return partitions;
    }

    private static List<String> fitted(int blank, PartitionSet set, boolean symmetric) {
        List<String> all = Objects.requireNonNull(FITTED_SIXES.get(blank));
        // Two lookups: the best partition and its reflection or, where it has none, the best two.
        return set == PartitionSet.VARIED ? all : all.subList(0, symmetric ? 1 : 2);
    }

    private static List<String> fromCorner(Size size, PartitionSet set) {
        boolean large = set == PartitionSet.LARGE;
        if (size.equals(new Size(4, 4))) {
            return List.of(large ? SEVEN_EIGHT : SIX_SIX_THREE);
        }
        if (PatternLayout.isFiveByFive(size)) {
            return FOUR_SIXES;
        }
        int cells = size.cells();
        int largest = cells <= 16 ? 8 : cells <= 21 ? 7 : 6;
        int smallest = cells <= MAX_EXACT_CELLS ? 8 : cells <= 16 || cells > 21 ? 6 : 5;
        return List.of(cut(size, large ? largest : smallest));
    }

    /** Full patterns from the far end, which leaves the smallest beside the blank. */
    private static String cut(Size size, int tiles) {
        char[] drawing = new char[size.cells()];
        drawing[0] = '.';
        for (int step = 1; step < drawing.length; step++) {
            drawing[along(size, step)] = (char) ('a' + (drawing.length - 1 - step) / tiles);
        }
        return new String(drawing);
    }

    /**
     * A walk whose stretches are compact: along the rows or, on a width of four, down two columns and up the others.
     */
    private static int along(Size size, int step) {
        if (size.width() != 4) {
            return step;
        }
        int pair = step / 2;
        return pair < size.height() ? 4 * pair + step % 2 : 4 * (2 * size.height() - 1 - pair) + 2 + step % 2;
    }

    /** A square's transpose, or a rectangle upside down. */
    private static String turned(Size size, String drawing) {
        boolean square = size.width() == size.height();
        Symmetry turn = new Symmetry(size, square, !square, !square);
        char[] turned = new char[size.cells()];
        for (int cell = 0; cell < turned.length; cell++) {
            turned[turn.apply(cell)] = drawing.charAt(cell);
        }
        return new String(turned);
    }

    /**
     * Slides the drawing's blank to a cell, as in the puzzle, which keeps every pattern's size and most of its shape.
     */
    private static char[] withBlankAt(Size size, String drawing, int blank) {
        char[] cells = drawing.toCharArray();
        for (int at = drawing.indexOf('.'); at != blank; ) {
            int across = Integer.signum(size.column(blank) - size.column(at));
            int next = at + (across != 0 ? across : size.width() * Integer.signum(blank - at));
            cells[at] = cells[next];
            cells[next] = '.';
            at = next;
        }
        return cells;
    }

    static List<Pattern> patterns(Size size, char[] drawing, int blank) {
        List<Pattern> patterns = new ArrayList<>();
        for (char letter = 'a'; letter <= 'd'; letter++) {
            int cells = 0;
            for (int cell = 0; cell < drawing.length; cell++) {
                cells |= drawing[cell] == letter ? 1 << cell : 0;
            }
            if (cells != 0) {
                patterns.add(Pattern.of(size, cells, blank));
            }
        }
        return patterns;
    }
}
