package npuzzle.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists of tiles that stand together. They are the rows of one board or, if they hold the same tiles, a board each. */
final class Block {
    private final Grouper grouper;
    private final List<Row> rows = new ArrayList<>();
    private boolean boardEach;

    Block(Grouper grouper) {
        this.grouper = grouper;
    }

    int size() {
        return rows.size();
    }

    /** Takes one list, as its marked rows or as one row. */
    void add(List<Row> list) {
        if (list.isEmpty()) {
            return;
        }
        Row row = list.get(0);
        row = row.size() == 1 && row.leading() + row.trailing() == 0
                ? Row.ofCharacters(row.cells().get(0), row.line())
                : row;
        if (boardEach || list.size() > 1 || (rows.size() == 1 && areTwoBoards(rows.get(0), row))) {
            end();
            boardEach = true;
            grouper.whole(list);
        } else if (rows.size() <= Splitter.MAX_CELLS_A_LINE) {
            rows.add(row);
        }
    }

    void end() {
        if (!rows.isEmpty()) {
            List<Row> grid = List.copyOf(rows);
            grouper.whole(grid.get(0).line(), () -> {
                OneLine read = OneLine.read(grid, grouper.sizeFor(grid));
                // What stands inside a row's brackets is no name.
                return grid.size() > 1 && read.name() != null
                        ? new OneLine(null, List.of(Assembler.board(grid, grouper.declared)))
                        : read;
            });
        }
        rows.clear();
        boardEach = false;
    }

    private boolean areTwoBoards(Row one, Row other) {
        Set<String> shared = new HashSet<>(one.cells());
        shared.retainAll(new HashSet<>(other.cells()));
        return 2 * shared.size() > Math.min(one.size(), other.size()) && (isBoard(one) || isBoard(other));
    }

    private boolean isBoard(Row row) {
        return Assembler.boardIfWhole(List.of(row), grouper.sizeFor(List.of(row))) != null;
    }
}
