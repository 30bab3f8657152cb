package npuzzle.search.loose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.pattern.colour.Abstraction;
import npuzzle.pattern.colour.TileSpace;
import npuzzle.search.variant.Ladder;

/**
 * The colourings for one loose goal. Tiles that are alike in one table should differ in another, so each grade has one
 * table cut along the rows and one against the columns, unless a single one is exact.
 */
final class KindTables {
    private static final int[] MOST_ENTRIES = {70_000, 700_000, 11_000_000, 70_000_000};

    private final Kinds kinds;
    private final Size size;

    KindTables(Kinds kinds) {
        this.kinds = kinds;
        size = kinds.size;
    }

    List<List<Ladder.Rung<KindView>>> grades() {
        int[] byRows = kindsBy(cell -> cell);
        int[] byColumns = kindsBy(cell -> -(size.column(cell) * size.height() + size.row(cell)));
        List<List<Ladder.Rung<KindView>>> grades = new ArrayList<>();
        for (int entries : MOST_ENTRIES) {
            Ladder.Rung<KindView> first = rung(byRows, entries);
            if (first.space().entries() == Math.round(kinds.boards())) {
                grades.add(List.of(first));
                break;
            }
            grades.add(List.of(first, rung(byColumns, entries)));
        }
        return grades;
    }

    /** The named kinds, in some order of their first homes. */
    private int[] kindsBy(IntUnaryOperator order) {
        return IntStream.range(0, size.cells())
                .boxed()
                .sorted(Comparator.comparingInt(order::applyAsInt))
                .mapToInt(cell -> kinds.goal[cell])
                .filter(kind -> kind > 0)
                .distinct()
                .toArray();
    }

    private Ladder.Rung<KindView> rung(int[] ordered, int mostEntries) {
        int[] tiles = Arrays.stream(ordered).map(kind -> kinds.tiles[kind]).toArray();
        byte[] cut = Abstraction.cut(tiles, kinds.unnamedTiles(), (double) mostEntries / size.cells());
        byte[] colourOf = new byte[kinds.tiles.length];
        for (int i = 0; i < ordered.length; i++) {
            colourOf[ordered[i]] = cut[i];
        }
        byte[] goal = new byte[size.cells()];
        for (int cell = 0; cell < goal.length; cell++) {
            int kind = kinds.goal[cell];
            goal[cell] = kind == Kinds.ANY ? TileSpace.ANY : kind == 0 ? TileSpace.BLANK : colourOf[kind];
        }
        TileSpace space = new TileSpace(size, goal, Abstraction.row(cut, tiles, kinds.unnamedTiles()));
        return new Ladder.Rung<>(space, table -> List.of(new KindView(space, table, colourOf)));
    }
}
