package npuzzle.input.fields;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Diagnostics;
import npuzzle.input.Entry;
import npuzzle.input.InputException;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;
import npuzzle.input.tiles.Cells;

/** Notes a field that holds a board and is not read, for it may be the goal under a name that we do not know. */
public final class UnusedBoards {
    /** A field's first few values tell, and reading all of them would slow a large file. */
    private static final int VALUES_EXAMINED = 10;

    private static final int MOST_FIELDS = 1000;

    private final Diagnostics diagnostics;
    private final Map<String, Integer> examined = new HashMap<>();

    public UnusedBoards(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    boolean examines(String name) {
        return examined.size() < MOST_FIELDS && examined.getOrDefault(name, 0) < VALUES_EXAMINED;
    }

    void examine(String name, String value, Size size, Position position) {
        if (!examines(name)) {
            return;
        }
        examined.merge(name, 1, Integer::sum);
        ReadOptions options = diagnostics.options().apart(ReadOptions.Purpose.GOAL, null);
        boolean mayBeBoard = value.length() >= size.cells() && value.length() <= 20 * size.cells();
        List<Entry> entries = mayBeBoard ? BoardReader.entries(value, options, size, false) : List.of();
        if (entries.size() == 1
                && entries.get(0) instanceof Entry.Found found
                && isWhole(found.board(), size, options)) {
            examined.put(name, VALUES_EXAMINED);
            diagnostics.note(
                    position.line(),
                    InputException.quote(name) + " holds a board, but is not read; call it 'goal' if it is the goal");
        }
    }

    /** Four digits or any word may make a board by chance, so those count only if they go with the start. */
    private static boolean isWhole(Cells cells, Size start, ReadOptions options) {
        return options.rules().labels()
                ? cells.size().equals(start) && cells.written().stream().anyMatch(options.rules()::mayBeBlank)
                : cells.size().equals(start)
                        || (cells.size().cells() > 4 && cells.written().contains("0"));
    }
}
