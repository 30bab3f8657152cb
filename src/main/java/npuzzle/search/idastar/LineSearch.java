package npuzzle.search.idastar;

import java.util.List;
import npuzzle.board.Moves;
import npuzzle.pattern.colour.ColourTable;
import npuzzle.pattern.colour.Ending;
import npuzzle.pattern.colour.LineLookup;
import npuzzle.pattern.colour.LineSpace;
import npuzzle.search.NodeCounter;
import npuzzle.search.PathConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One thread's depth-first search for a path of one length and ending. A node is a line, and it is cut off if any
 * lookup says that it needs more turns than are left. The search waits on memory, so it expands several nodes of a
 * depth at once. They stay in order, so the path is the first in that order whatever the table.
 */
final class LineSearch {
    private static final int EXPANDED_AT_ONCE = 24;

    private final Ending ending;
    private final LineLookup[] lookups;

    private final Level[] levels;
    private final int[] entries;

    private int[] prefix = {};

    /** The nodes of one depth, as the children of each parent in turn. */
    private final class Level {
        final int turnsLeft;
        final boolean rows;

        /** The number of rows, or of columns, and so of each parent's children. */
        final int width;

        /** In each lookup. A mirrored one has a parent's columns in reverse. */
        final long[][] orders;

        final int[] lines;
        final int[] parents;

        /** The nodes that are not cut off. */
        final int[] kept;

        int count;

        Level(int turnsLeft) {
            this.turnsLeft = turnsLeft;
            rows = turnsLeft % 2 == 0;
            width = rows ? ending.size().height() : ending.size().width();
            lines = new int[EXPANDED_AT_ONCE * width];
            parents = new int[lines.length];
            kept = new int[lines.length];
            orders = new long[lookups.length][lines.length];
        }

        int seen(int line, LineLookup lookup) {
            return lookup.mirrored() && !rows ? width - 1 - line : line;
        }

        /** Each loop is short and has no branch, so that its reads wait for memory together. */
        void cutOff(LineLookup lookup, long[] orders) {
            LineSpace.Lines kind = lookup.space().lines(rows);
            ColourTable table = lookup.table();
            for (int i = 0; i < count; i++) {
                int line = lines[kept[i]];
                int seen = seen(line, lookup);
                entries[i] = kind.entry(orders[kept[i] - line + seen], seen);
            }
            for (int i = 0; i < count; i++) {
                entries[i] = table.distance(entries[i]);
            }
            int left = 0;
            for (int i = 0; i < count; i++) {
                kept[left] = kept[i];
                left += (entries[i] - turnsLeft - 1) >>> 31;
            }
            count = left;
        }
    }

    LineSearch(Ending ending, List<LineLookup> lookups, int length) {
        this.ending = ending;
        this.lookups = lookups.toArray(new LineLookup[0]);

        levels = new Level[length];
        for (int depth = 0; depth < length; depth++) {
            levels[depth] = new Level(length - 1 - depth);
        }
        entries = new int
                [EXPANDED_AT_ONCE
                        * Math.max(ending.size().width(), ending.size().height())];
    }

    /**
     * Gives each path in turn, and returns the first that is taken. It returns null if none is, or if the counter says
     * that the search is no longer wanted.
     *
     * @param prefix the lines that the path must turn into first
     */
    @Nullable
    Moves search(int[] prefix, NodeCounter counter, PathConsumer paths) {
        this.prefix = prefix;
        Level root = levels[0];
        int line = ending.startLine(root.rows);
        for (int lookup = 0; lookup < lookups.length; lookup++) {
            root.orders[lookup][root.seen(line, lookups[lookup])] = ending.startOrder(lookups[lookup], root.rows);
        }
        root.lines[line] = line;
        root.kept[0] = line;
        root.count = 1;
        return descend(0, counter, paths);
    }

    private @Nullable Moves descend(int depth, NodeCounter counter, PathConsumer paths) {
        Level level = levels[depth];
        for (int lookup = 0; lookup < lookups.length; lookup++) {
            level.cutOff(lookups[lookup], level.orders[lookup]);
        }
        Moves path = null;
        for (int next = 0; next < level.count && path == null; ) {
            if (level.turnsLeft == 0) {
                Moves found = ending.path(linesTo(level.kept[next++]));
                path = found != null && paths.take(found) ? found : null;
            } else if (counter.check()) {
                int end = Math.min(level.count, next + EXPANDED_AT_ONCE);
                expand(depth, next, end);
                counter.add(end - next, levels[depth + 1].count);
                path = descend(depth + 1, counter, paths);
                next = end;
            } else {
                return null;
            }
        }
        return path;
    }

    private void expand(int depth, int from, int to) {
        Level level = levels[depth];
        Level children = levels[depth + 1];
        int count = 0;
        for (int i = from, first = 0; i < to; i++, first += children.width) {
            int node = level.kept[i];
            int line = level.lines[node];
            for (int lookup = 0; lookup < lookups.length; lookup++) {
                int seen = level.seen(line, lookups[lookup]);
                lookups[lookup]
                        .space()
                        .lines(level.rows)
                        .cross(level.orders[lookup][node - line + seen], seen, children.orders[lookup], first);
            }
            // The blank is in this crossing line already, and to stay there would be no move.
            int standing = depth == 0 ? ending.startLine(children.rows) : levels[depth - 1].lines[level.parents[node]];
            for (int crossing = 0; crossing < children.width; crossing++) {
                children.lines[first + crossing] = crossing;
                children.parents[first + crossing] = node;
                children.kept[count] = first + crossing;
                count += crossing != standing && (depth >= prefix.length || crossing == prefix[depth]) ? 1 : 0;
            }
        }
        children.count = count;
    }

    private int[] linesTo(int leaf) {
        int[] lines = new int[levels.length];
        for (int depth = levels.length - 1, node = leaf; depth >= 0; node = levels[depth--].parents[node]) {
            lines[depth] = levels[depth].lines[node];
        }
        return lines;
    }
}
