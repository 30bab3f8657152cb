package npuzzle.input.fields;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import npuzzle.input.Columns;
import npuzzle.input.InputFormat;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.tiles.Judge;
import org.jspecify.annotations.Nullable;

/** What the names of a table's columns, or the keys of a JSON object, mean. A column that is not there is -1. */
final class Header {
    /** How {@code solve --all} begins its CSV, whose {@code solution} only numbers the paths. */
    private static final String LIST_OF_PATHS = "id,solution,length,moves,tiles";

    /** The key of a name that is the board's only where no other is "start". */
    private static final String WEAK_START = "start?";

    final List<String> names;

    /** Each name in lower case, with one word for each meaning. */
    final List<String> keys;

    /** The column of the board, unless it has a column for each cell. */
    final int start;

    final @Nullable CellColumns startCells;
    final @Nullable CellColumns goalCells;

    /** The columns that may hold the answers. Exactly one must. */
    final List<Integer> answers;

    /** The columns that may number the puzzles of a key, in the answers or in the key itself. Exactly one must. */
    final List<Integer> puzzles;

    /** The column that says whose answer a row is. */
    final int name;

    final List<Integer> kept;

    Header(List<String> written, ReadOptions options) {
        Columns wanted = options.columns();
        names = written.stream().map(String::strip).toList();
        keys = names.stream().map(Header::key).toList();
        boolean boardless = wanted.keyed() && wanted.graded();
        start = boardless ? -1 : keys.indexOf(keys.contains("start") ? "start" : WEAK_START);
        List<CellColumns> boards = keys.contains("start") || boardless
                ? List.of()
                : CellColumns.among(names, count -> mayBeCells(count, options));
        startCells = boards.stream()
                .filter(board -> !Role.GOAL.leadsIn(board.stem()))
                .findFirst()
                .orElse(null);
        goalCells = boards.stream()
                .filter(board -> Role.GOAL.leadsIn(board.stem()))
                .findFirst()
                .orElse(null);
        answers = wanted.answers() != null
                ? Stream.of(named(wanted.answers()))
                        .filter(column -> column >= 0)
                        .toList()
                : columns(each -> wanted.graded() && mayHoldAnswers(each))
                        .boxed()
                        .toList();
        name = besides(each -> wanted.graded() && Role.has(each, "name|student|e-?mail")).stream()
                .findFirst()
                .orElse(-1);
        List<Integer> ofPuzzle = besides(each -> wanted.keyed() && Role.has(each, "puzzle"));
        boolean byId = wanted.keyed() && keys.contains("id") && (ofPuzzle.isEmpty() || !wanted.graded());
        puzzles = byId ? List.of(keys.indexOf("id")) : ofPuzzle;
        kept = wanted.kept().stream().map(this::named).toList();
    }

    boolean hasBoard() {
        return start >= 0 || startCells != null;
    }

    /** How many kinds of column are known. A start and a goal count as one, for they may be marks above two grids. */
    long evidence() {
        return Stream.of(hasBoard(), keys.contains("id"), name >= 0, !puzzles.isEmpty(), !answers.isEmpty())
                .filter(known -> known)
                .count();
    }

    private static String key(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return switch (plain) {
            case "board" -> "start";
            case "puzzle", "grid", "state", "tiles" -> WEAK_START;
            case "shape" -> "size";
            case "columns", "cols" -> "width";
            case "rows" -> "height";
            default ->
                switch (Role.marked(plain)) {
                    case START -> "start";
                    case GOAL -> "goal";
                    case NONE -> Role.marked(plain.replace("init", "initial")) == Role.START ? WEAK_START : plain;
                };
        };
    }

    /** A name that is written exactly so wins over one in another case. */
    private int named(String wanted) {
        return names.contains(wanted)
                ? names.indexOf(wanted)
                : columns(wanted::equalsIgnoreCase).findFirst().orElse(-1);
    }

    /** Such columns, other than the board's and the answers'. */
    private List<Integer> besides(Predicate<String> test) {
        return columns(test)
                .filter(column -> column != start && !answers.contains(column))
                .boxed()
                .toList();
    }

    private IntStream columns(Predicate<String> test) {
        return IntStream.range(0, names.size()).filter(column -> test.test(names.get(column)));
    }

    private boolean mayHoldAnswers(String each) {
        boolean ours = each.equals("best_moves")
                || (each.equals("solution") && String.join(",", names).startsWith(LIST_OF_PATHS));
        return Role.has(each, "moves|answer|solution") && !Role.has(each, "length|count|number|many") && !ours;
    }

    /** Four numbered columns are more often the columns of a grid, or four questions, than a 2x2 board. */
    private boolean mayBeCells(int count, ReadOptions options) {
        boolean told = options.format() == InputFormat.CSV || keys.contains("size") || keys.contains("width");
        return options.size() != null
                ? options.size().cells() == count
                : told ? count >= 4 : count > 4 && Judge.folded(count, null) != null;
    }
}
