package npuzzle.pattern.colour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import npuzzle.board.Metric;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.pattern.Recipe;
import npuzzle.pattern.TableCache;
import npuzzle.pattern.Tier;

/**
 * The tiers of colour tables for the multi-tile metric. Tiles that have one colour in a table should differ in another.
 * So for each {@link Ending} a tier has one table that is cut along the rows and one along the columns. The top tier
 * adds a large one.
 */
public final class LineTiers {
    /** About what a node of a search under these tables costs, which decides only when a tier is worth getting. */
    public static final int NANOS_PER_NODE = 60;

    /** A line's tiles must fit in a long. */
    public static final int MAX_CELLS = 16;

    private static final int[] MOST_ENTRIES = {70_000, 700_000, 8_000_000};
    private static final int MOST_ENTRIES_OF_THE_LARGE = 100_000_000;

    private final Size size;
    private final int goalRow;

    /** A table's lines. One that is not exact is looked up in a mirror too. */
    private record Lines(LineSpace space, boolean exact) {
        Stream<LineLookup> lookups(Function<Recipe, long[]> tables) {
            ColourTable table = new ColourTable(tables.apply(new ColourRecipe(space)));
            return Stream.of(false, true).limit(exact ? 1 : 2).map(mirrored -> new LineLookup(space, table, mirrored));
        }
    }

    private LineTiers(Ending ending) {
        size = ending.size();
        goalRow = ending.goalRow();
    }

    /** The tiers for a puzzle's goal, from the weakest. Each gives a list of lookups for each ending. */
    public static List<Tier<List<List<LineLookup>>>> ascending(Puzzle puzzle, TableCache cache) {
        return cache.remember(List.of(puzzle.size(), puzzle.goal().blank(), Metric.MULTI), () -> {
            List<List<List<Lines>>> byEnding = Ending.both(puzzle).stream()
                    .map(ending -> new LineTiers(ending).levels())
                    .toList();
            return IntStream.rangeClosed(0, MOST_ENTRIES.length)
                    .mapToObj(level -> tier(
                            byEnding.stream().map(levels -> levels.get(level)).toList()))
                    .toList();
        });
    }

    private static Tier<List<List<LineLookup>>> tier(List<List<Lines>> byEnding) {
        return new Tier<>(
                ColourTable.HEURISTIC,
                byEnding.stream()
                        .flatMap(List::stream)
                        .map(lines -> new ColourRecipe(lines.space()))
                        .toList(),
                tables -> byEnding.stream()
                        .map(all -> all.stream()
                                .flatMap(lines -> lines.lookups(tables))
                                .toList())
                        .toList(),
                true);
    }

    /** The tables of this ending in each tier. */
    private List<List<Lines>> levels() {
        IntBinaryOperator byRows = (row, column) -> row * size.width() + column;
        IntBinaryOperator byColumns = (row, column) -> column * size.height() + row;
        List<List<Lines>> levels = new ArrayList<>();
        for (int entries : MOST_ENTRIES) {
            levels.add(distinct(Stream.of(lines(byRows, entries), lines(byColumns, entries))));
        }
        int excess = size.width() - size.height();
        Lines large = lines(excess > 1 ? byColumns : excess < -1 ? byRows : this::round, MOST_ENTRIES_OF_THE_LARGE);
        levels.add(distinct(Stream.concat(Stream.of(large), levels.get(levels.size() - 1).stream())));
        return levels;
    }

    private static List<Lines> distinct(Stream<Lines> tables) {
        Set<String> names = new HashSet<>();
        return tables.filter(lines -> names.add(lines.space().name())).toList();
    }

    /** Down the left half from the second row, and up the right half. On 4x4 that gives Rokicki's colouring. */
    private int round(int row, int column) {
        int height = size.height();
        int turn = 2 * column >= size.width() ? 2 * height - row : row == 0 ? 2 * height + 1 : row;
        return turn * size.width() + column;
    }

    /** Cuts the tiles into colours in some order of their goal cells. The goal's blank is taken to end its row. */
    private Lines lines(IntBinaryOperator order, int mostEntries) {
        int blank = (goalRow + 1) * size.width() - 1;
        int[] places = IntStream.range(0, size.cells())
                .filter(cell -> cell != blank)
                .boxed()
                .sorted(Comparator.comparingInt(cell -> order.applyAsInt(size.row(cell), size.column(cell))))
                .mapToInt(cell -> cell < blank ? cell : cell - 1)
                .toArray();
        int[] ones = new int[places.length];
        Arrays.fill(ones, 1);
        byte[] cut = Abstraction.cut(ones, 0, (double) mostEntries / (size.width() + size.height()));
        boolean exact = cut[cut.length - 1] == cut.length - 1;
        byte[] goal = new byte[places.length];
        for (int i = 0; i < places.length; i++) {
            goal[exact ? i : places[i]] = cut[i]; // All exact tables are the same one.
        }
        return new Lines(new LineSpace(size, goal, goalRow), exact);
    }
}
