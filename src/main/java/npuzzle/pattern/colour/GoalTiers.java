package npuzzle.pattern.colour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.board.space.StateSpace;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.pattern.TableCache;
import npuzzle.pattern.Tier;

/**
 * The tiers of colour tables for a partial goal or alike tiles. Tiles that have one colour in a table should differ in
 * another. So a tier has one table that is cut along the rows and one against the columns, unless a single one is
 * exact.
 */
public final class GoalTiers {
    /** About what a node of a search under these tables costs, which decides only when a tier is worth getting. */
    public static final int NANOS_PER_NODE = 150;

    /** The tiles of a table's board must fit in a long, at two bits each. */
    public static final int MAX_CELLS = 25;

    private static final int[] MOST_ENTRIES = {70_000, 700_000, 11_000_000, 70_000_000};

    /** A table's boards, and the colour that it gives to each kind of tile. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Colours(TileSpace space, byte[] ofKind) {}

    private final StateSpace states;
    private final Size size;
    private final int[] goal;
    private final int[] tilesByKind;

    private GoalTiers(StateSpace states) {
        this.states = states;
        size = states.size();
        goal = states.goal();
        tilesByKind = states.tilesByKind();
    }

    /** The tiers for a {@link StateSpace#merged} space, from the weakest. Threads may share their evaluators. */
    public static List<Tier<Evaluator>> ascending(StateSpace merged, TableCache cache) {
        return cache.remember(
                List.of(merged.size(), Arrays.toString(merged.goal()), Arrays.toString(merged.tilesByKind())),
                () -> new GoalTiers(merged).tiers());
    }

    private List<Tier<Evaluator>> tiers() {
        int[] byRows = kindsBy(cell -> cell);
        int[] byColumns = kindsBy(cell -> -(size.column(cell) * size.height() + size.row(cell)));
        List<Tier<Evaluator>> tiers = new ArrayList<>();
        for (int entries : MOST_ENTRIES) {
            Colours first = colours(byRows, entries);
            if (first.space().entries() == Math.round(states.boards())) {
                tiers.add(tier(List.of(first)));
                break;
            }
            tiers.add(tier(List.of(first, colours(byColumns, entries))));
        }
        return tiers;
    }

    private static Tier<Evaluator> tier(List<Colours> all) {
        return new Tier<>(
                ColourTable.HEURISTIC,
                all.stream().map(colours -> new ColourRecipe(colours.space())).toList(),
                tables -> all.stream()
                        .map(colours ->
                                lookup(colours, new ColourTable(tables.apply(new ColourRecipe(colours.space())))))
                        .reduce((one, other) -> tiles -> Math.max(one.estimate(tiles), other.estimate(tiles)))
                        .orElseThrow(),
                true);
    }

    private static Evaluator lookup(Colours colours, ColourTable table) {
        return tiles -> table.distance(colours.space().entry(tiles, colours.ofKind()));
    }

    /** The kinds that the goal names, in some order of their first cells. */
    private int[] kindsBy(IntUnaryOperator order) {
        return IntStream.range(0, size.cells())
                .boxed()
                .sorted(Comparator.comparingInt(order::applyAsInt))
                .mapToInt(cell -> goal[cell])
                .filter(kind -> kind > 0)
                .distinct()
                .toArray();
    }

    private Colours colours(int[] named, int mostEntries) {
        int[] tiles = Arrays.stream(named).map(kind -> tilesByKind[kind]).toArray();
        int unnamed = size.cells() - 1 - Arrays.stream(tiles).sum();
        byte[] cut = Abstraction.cut(tiles, unnamed, (double) mostEntries / size.cells());
        byte[] ofKind = new byte[size.cells()];
        for (int i = 0; i < named.length; i++) {
            ofKind[named[i]] = cut[i];
        }
        byte[] wanted = new byte[size.cells()];
        for (int cell = 0; cell < wanted.length; cell++) {
            int kind = goal[cell];
            wanted[cell] = kind == StateSpace.ANY ? TileSpace.ANY : kind == 0 ? TileSpace.BLANK : ofKind[kind];
        }
        return new Colours(new TileSpace(size, wanted, Abstraction.row(cut, tiles, unnamed)), ofKind);
    }
}
