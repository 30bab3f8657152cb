package npuzzle.search.multi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.pattern.colour.Abstraction;
import npuzzle.pattern.colour.LineSpace;
import npuzzle.search.variant.Ladder;

/**
 * The colourings for one ending. Tiles that are alike in one table should differ in another, so each grade has one table
 * cut along the rows and one along the columns. The top grade adds a large one.
 */
final class LineTables {
    private static final int[] MOST_ENTRIES = {70_000, 700_000, 8_000_000};
    private static final int MOST_ENTRIES_OF_THE_LARGE = 100_000_000;

    private final Size size;
    private final int goalRow;

    LineTables(Size size, int goalRow) {
        this.size = size;
        this.goalRow = goalRow;
    }

    List<List<Ladder.Rung<LineLookup>>> grades() {
        IntBinaryOperator byRows = (row, column) -> row * size.width() + column;
        IntBinaryOperator byColumns = (row, column) -> column * size.height() + row;
        List<List<Ladder.Rung<LineLookup>>> grades = new ArrayList<>();
        for (int entries : MOST_ENTRIES) {
            grades.add(List.of(rung(byRows, entries), rung(byColumns, entries)));
        }
        int excess = size.width() - size.height();
        List<Ladder.Rung<LineLookup>> top = new ArrayList<>(grades.get(grades.size() - 1));
        top.add(0, rung(excess > 1 ? byColumns : excess < -1 ? byRows : this::round, MOST_ENTRIES_OF_THE_LARGE));
        grades.add(top);
        return grades;
    }

    /** Down the left half from the second row, and up the right half. On 4x4 that gives Rokicki's colouring. */
    private int round(int row, int column) {
        int height = size.height();
        int turn = 2 * column >= size.width() ? 2 * height - row : row == 0 ? 2 * height + 1 : row;
        return turn * size.width() + column;
    }

    /** Cuts the tiles into colours in some order of their homes. The goal's blank is taken to end its row. */
    private Ladder.Rung<LineLookup> rung(IntBinaryOperator order, int mostEntries) {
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
            goal[exact ? i : places[i]] = cut[i]; // all exact tables are the same one
        }
        LineSpace space = new LineSpace(size, goal, goalRow);
        return new Ladder.Rung<>(
                space,
                table -> exact
                        ? List.of(new LineLookup(space, table, false))
                        : List.of(new LineLookup(space, table, false), new LineLookup(space, table, true)));
    }
}
