package npuzzle.input.fields;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import npuzzle.board.Size;
import npuzzle.input.Columns;
import npuzzle.input.InputFormat;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.Rules;
import npuzzle.input.tiles.Judge;
import org.jspecify.annotations.Nullable;

/** What the names of a table's columns, or the keys of a JSON object, mean. A column that is not there is -1. */
final class Header {
    /** How {@code solve --all} begins its CSV, whose {@code solution} only numbers the paths. */
    private static final List<String> LIST_OF_PATHS = List.of("id", "solution", "length", "moves", "tiles");

    final List<String> names;
    final List<Key> keys;
    final Map<Rules.Key, Integer> rules = new EnumMap<>(Rules.Key.class);

    /** The column of the board, unless it has a column for each cell. */
    final int start;

    final @Nullable CellColumns startCells;
    final @Nullable CellColumns goalCells;

    /** The columns that may hold the answers. Exactly one must. */
    final List<Integer> answers;

    /** The columns that say whose answer a row is, and which puzzle of a key it answers. */
    final int name;

    final int puzzle;
    final List<Integer> kept;

    Header(List<String> written, ReadOptions options) {
        Columns wanted = options.columns();
        names = written.stream().map(String::strip).toList();
        keys = names.stream().map(Key::named).toList();
        for (Rules.Key rule : Rules.Key.values()) {
            if (named(rule.toString()) >= 0) {
                rules.put(rule, named(rule.toString()));
            }
        }
        start = wanted.keyed() ? -1 : keys.contains(Key.START) ? column(Key.START) : column(Key.LIKELY_START);
        List<CellColumns> boards = keys.contains(Key.START) || wanted.keyed()
                ? List.of()
                : CellColumns.among(names, count -> mayBeCells(count, options));
        startCells = boards.stream()
                .filter(board -> Role.GOAL.indexIn(board.stem()) < 0)
                .findFirst()
                .orElse(null);
        goalCells = boards.stream()
                .filter(board -> Role.GOAL.indexIn(board.stem()) >= 0)
                .findFirst()
                .orElse(null);

        answers = !wanted.graded()
                ? List.of()
                : wanted.answers() != null
                        ? Stream.of(named(wanted.answers()))
                                .filter(column -> column >= 0)
                                .toList()
                        : columns(this::mayHoldAnswers).boxed().toList();
        name = wanted.graded() ? first(each -> hasAny(each, "name", "student", "email")) : -1;
        int ofPuzzle = first(each -> hasAny(each, "puzzle"));
        puzzle = !wanted.keyed() ? -1 : ofPuzzle >= 0 ? ofPuzzle : column(Key.ID);
        kept = wanted.kept().stream().map(this::named).toList();
    }

    int column(Key key) {
        return keys.indexOf(key);
    }

    boolean hasBoard() {
        return start >= 0 || startCells != null;
    }

    /** A name that is written exactly so wins over one in another case. */
    private int named(String wanted) {
        return names.contains(wanted)
                ? names.indexOf(wanted)
                : columns(each -> Key.plain(each).equals(Key.plain(wanted)))
                        .findFirst()
                        .orElse(-1);
    }

    /** The first such column, other than the answers'. */
    private int first(Predicate<String> test) {
        return columns(test)
                .filter(column -> !answers.contains(column))
                .findFirst()
                .orElse(-1);
    }

    private IntStream columns(Predicate<String> test) {
        return IntStream.range(0, names.size()).filter(column -> test.test(names.get(column)));
    }

    private boolean mayHoldAnswers(String each) {
        boolean ours = each.equals("best_moves")
                || (each.equals("solution")
                        && names.size() > 4
                        && names.subList(0, 5).equals(LIST_OF_PATHS));
        return hasAny(each, "moves", "answer", "solution")
                && !hasAny(each, "length", "count", "number", "many")
                && !ours;
    }

    /** Four numbered columns are more often the columns of a grid, or four questions, than a 2x2 board. */
    private boolean mayBeCells(int count, ReadOptions options) {
        Size size = options.size();
        boolean told = options.format() == InputFormat.CSV || keys.contains(Key.SIZE) || keys.contains(Key.WIDTH);
        return size != null
                ? size.cells() == count
                : told ? count >= 4 : count > 4 && Judge.folded(count, null) != null;
    }

    private static boolean hasAny(String name, String... words) {
        return Stream.of(words).anyMatch(word -> Role.has(name.replace("-mail", "mail"), word));
    }
}
