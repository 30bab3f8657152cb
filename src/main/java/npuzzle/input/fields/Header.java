package npuzzle.input.fields;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import npuzzle.input.InputException;
import npuzzle.input.Role;
import npuzzle.input.layout.IndexedGrid;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.WholeLine;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/**
 * What the names in a table's first line say: the column that holds the board, or the columns that hold a cell each.
 */
final class Header {
    private static final int FEWEST_CELLS = 4;
    private static final String WORDS = "Unnamed: \\d+|\\p{L}(?!.*\\s\\d)[\\p{L}\\w .()/-]*";
    private static final String USUAL_NAMES =
            "(?i)id|name|index|no|cost|moves|steps|length|depth|distance|label|unnamed.*";

    /** How far the names show that their line is a header. */
    enum Evidence {
        NONE,
        /** They would do as a title or as a board. */
        ONLY_IF_TOLD,
        /** They would do as a title, so the row below decides. */
        LIKELY,
        SURE
    }

    final List<String> names;
    private final List<Key> keys;
    private final boolean wantsAnswers;

    /** The columns of each board that has one a cell, under what their names share, as "goal" in "goal_3". */
    private final Map<String, List<Integer>> boards = new LinkedHashMap<>();

    private @Nullable String fault;

    Header(List<String> cells, boolean grading) {
        names = cells.stream().map(String::strip).toList();
        keys = new ArrayList<>(
                names.stream().map(name -> Key.named(name, grading)).toList());
        boolean answers = keys.contains(Key.MOVES) || keys.contains(Key.ANSWER);
        wantsAnswers = grading && answers;
        // A grade must say whose it is, so in a table of answers a person's name stands in for the id.
        if (answers && !keys.contains(Key.ID) && keys.contains(Key.AUTHOR)) {
            keys.set(keys.indexOf(Key.AUTHOR), Key.ID);
        }
        if (keys.contains(Key.START)) {
            keys.replaceAll(key -> key == Key.LIKELY_START ? Key.OTHER : key);
        } else {
            findCellColumns();
        }
    }

    Evidence evidence() {
        return boards.isEmpty() ? evidenceOfBoardColumn() : evidenceOfCellColumns();
    }

    private Evidence evidenceOfBoardColumn() {
        if (keys.stream().noneMatch(Key::isStart)) {
            return wantsAnswers ? Evidence.SURE : Evidence.NONE;
        } else if (holdsNumbers() || names.stream().anyMatch(Header::isBoard)) {
            return Evidence.NONE;
        }
        long words = names.stream()
                .filter(name -> Chars.hasLetter(name) && (!Words.areTiles(name) || name.matches("\\p{L}\\d+")))
                .count();
        return words < 2
                ? Evidence.ONLY_IF_TOLD
                : keys.contains(Key.START) || keys.contains(Key.INIT) ? Evidence.SURE : Evidence.LIKELY;
    }

    private Evidence evidenceOfCellColumns() {
        if (!couldBeBoard() && holdsNumbers()) {
            return Evidence.NONE;
        }
        int cells = boards.values().iterator().next().size();
        boolean others = names.stream().filter(name -> !name.isEmpty()).count() > cells;
        boolean afterName = names.size() == cells + 1
                && Chars.number(names.get(0)) < 0
                && !names.get(0).matches(USUAL_NAMES);
        if (couldBeBoard() && (!others || afterName)) {
            return Evidence.ONLY_IF_TOLD; // "0,1,2,3" is a board, and "easy,0,1,2,3" is one with its name.
        } else if (cells == FEWEST_CELLS) {
            return others ? Evidence.LIKELY : Evidence.ONLY_IF_TOLD; // They may be the columns of a 4x4 grid.
        }
        return others ? Evidence.SURE : Evidence.LIKELY;
    }

    private static boolean isBoard(String name) {
        return WholeLine.read(Splitter.rows(name, 0), null) != null || Words.isUnspacedBoard(name);
    }

    private boolean holdsNumbers() {
        return names.stream()
                        .filter(name -> name.length() <= 2 && Chars.number(name) >= 0)
                        .count()
                >= FEWEST_CELLS;
    }

    boolean hasCellColumns() {
        return !boards.isEmpty();
    }

    boolean couldBeBoard() {
        return boards.containsKey("");
    }

    boolean beginsWithBoard() {
        return keys.get(0) == Key.START || boards.values().stream().anyMatch(board -> board.contains(0));
    }

    /** Puts a row's cells under their names. */
    Fields fill(Fields fields, List<String> cells) {
        String count = "the row has " + cells.size() + " cells but the header has " + keys.size();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (column < keys.size()) {
                // Our own CSV puts an apostrophe before what a spreadsheet would take for a formula.
                boolean guarded = cell.length() > 1 && cell.charAt(0) == '\'' && "=+-@".indexOf(cell.charAt(1)) >= 0;
                fields.put(keys.get(column), names.get(column), guarded ? cell.substring(1) : cell);
            } else if (!cell.isBlank()) {
                fields.fail(count + "; put a cell that holds the separator in quotes");
            }
        }
        boards.forEach((stem, columns) -> {
            StringJoiner tiles = new StringJoiner(" ");
            for (int column : columns) {
                String cell = column < cells.size() ? cells.get(column) : "";
                if (column >= cells.size() || Words.tokens(cell).size() > 1) {
                    fields.fail(column >= cells.size() ? count : InputException.quote(cell) + " is not one tile");
                }
                String tile = withoutSeparators(cell);
                tiles.add(tile.isBlank() ? "_" : tile);
            }
            if (!Chars.consistsOf(tiles.toString(), "_ ")) {
                fields.put(Role.in(stem) == Role.GOAL ? Key.GOAL : Key.START, stem, tiles.toString());
            }
        });
        if (fault != null) {
            fields.fail(fault);
        }
        return fields;
    }

    /** A stray separator in a cell would give the board other rows than the header does. */
    private static String withoutSeparators(String cell) {
        return Chars.indexOfAny(cell, "/;|", 0) == cell.length() ? cell : cell.replaceAll("[/;|]", "");
    }

    /** Finds the longest runs of names that differ only in their numbers. */
    private void findCellColumns() {
        for (int column = 0; column < names.size(); column++) {
            if (ordinal(column) >= 0) {
                boards.computeIfAbsent(stem(names.get(column)), stem -> new ArrayList<>())
                        .add(column);
            }
        }
        int longest = boards.values().stream().mapToInt(List::size).max().orElse(0);
        boards.values().removeIf(columns -> columns.size() < Math.max(longest, FEWEST_CELLS));
        // Bare numbers or letters out of order are tiles, and no header.
        boards.entrySet().removeIf(board -> !Chars.hasLetter(board.getKey()) && !labelsCells(board.getValue()));
        boards.forEach((stem, columns) -> {
            if (Chars.hasLetter(stem) && stem.indexOf('#') == stem.lastIndexOf('#')) {
                order(columns);
            }
        });
    }

    /**
     * Tools that sort names put c10 before c2, so that order is allowed if no number is missing. In any other order, a
     * single name out of turn is a typo, which must not shuffle the cells.
     */
    private void order(List<Integer> columns) {
        long outOfTurn = IntStream.range(1, columns.size())
                .filter(i -> ordinal(columns.get(i - 1)) >= ordinal(columns.get(i)))
                .count();
        IntSummaryStatistics numbers = columns.stream().mapToInt(this::ordinal).summaryStatistics();
        boolean sortedByName = numbers.getMax() - numbers.getMin() < columns.size()
                && IntStream.range(1, columns.size())
                        .allMatch(i -> names.get(columns.get(i - 1)).compareTo(names.get(columns.get(i))) < 0);
        if (outOfTurn > 0 && columns.stream().map(this::ordinal).distinct().count() < columns.size()) {
            fault = "two of the header's columns of cells have the same number";
        } else if (outOfTurn == 1 && !sortedByName) {
            fault = "one of the header's columns of cells is out of turn";
        }
        columns.sort(Comparator.comparingInt(this::ordinal));
    }

    /** Whether bare numbers or letters count up, among nothing that could be a tile or the blank. */
    private boolean labelsCells(List<Integer> columns) {
        List<String> labels = columns.stream().map(names::get).toList();
        Set<String> others = new HashSet<>(names);
        labels.forEach(others::remove);
        return IndexedGrid.counts(labels)
                && others.stream()
                        .allMatch(name -> name.isEmpty()
                                || (name.matches(WORDS) && (labels.contains("0") || !NumberAlphabet.mayBeBlank(name))));
    }

    private int ordinal(int column) {
        return IndexedGrid.ordinal(names.get(column));
    }

    private static String stem(String name) {
        return Chars.number(name) >= 0 ? "" : name.length() == 1 ? "?" : name.replaceAll("\\d+", "#");
    }
}
