package npuzzle.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** What a header's names say: the column that holds the board, or the columns that hold a cell each. */
final class Columns {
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
    private final List<Fields.Key> keys;
    /** The columns of each board that has one a cell, under what their names share, as "goal" in "goal_3". */
    private final Map<String, List<Integer>> boards = new LinkedHashMap<>();

    private final boolean answersAlone;

    Columns(List<String> cells, boolean grading) {
        names = cells.stream().map(String::strip).toList();
        keys = new ArrayList<>(names.stream()
                .map(name -> Lines.hasLetter(name) ? Fields.Key.named(name, grading) : Fields.Key.OTHER)
                .toList());
        boolean answers = keys.contains(Fields.Key.MOVES) || keys.contains(Fields.Key.ANSWER);
        answersAlone = grading && answers;
        if (answers && !keys.contains(Fields.Key.ID)) {
            findAuthorColumn();
        }
        if (!keys.contains(Fields.Key.START)) {
            findCellColumns();
        }
    }

    Evidence evidence() {
        if (boards.isEmpty()) {
            boolean named = keys.contains(Fields.Key.START);
            if (!named && !keys.contains(Fields.Key.LIKELY_START)) {
                return answersAlone ? Evidence.SURE : Evidence.NONE;
            }
            long words = names.stream()
                    .filter(name -> Lines.hasLetter(name) && !Titles.areTiles(name))
                    .count();
            boolean holdsTiles = names.stream()
                            .anyMatch(name -> OneLine.readIfWhole(Splitter.rows(name, 0), null) != null
                                    || (name.length() >= 9 && Titles.areTiles(name)))
                    || holdsNumbers();
            return holdsTiles
                    ? Evidence.NONE
                    : words < 2 ? Evidence.ONLY_IF_TOLD : named ? Evidence.SURE : Evidence.LIKELY;
        }
        if (!couldBeBoard() && holdsNumbers()) {
            return Evidence.NONE;
        }
        int cells = boards.values().iterator().next().size();
        boolean others = names.stream().filter(name -> !name.isEmpty()).count() > cells;
        boolean afterName = names.size() == cells + 1
                && Row.number(names.get(0)) < 0
                && !names.get(0).matches(USUAL_NAMES);
        if (couldBeBoard() && (!others || afterName)) {
            return Evidence.ONLY_IF_TOLD; // "0,1,2,3" is a board, and "easy,0,1,2,3" is one with its name
        }
        if (cells == FEWEST_CELLS) {
            return others ? Evidence.LIKELY : Evidence.ONLY_IF_TOLD; // they may be the columns of a 4x4 grid
        }
        return others ? Evidence.SURE : Evidence.LIKELY;
    }

    private boolean holdsNumbers() {
        return names.stream()
                        .filter(name -> name.length() <= 2 && Row.number(name) >= 0)
                        .count()
                >= FEWEST_CELLS;
    }

    boolean holdCells() {
        return !boards.isEmpty();
    }

    boolean couldBeBoard() {
        return boards.containsKey("");
    }

    boolean fitsWithNameFirst(List<String> cells, ReadOptions options) {
        return cells.size() == names.size()
                && keys.get(0) != Fields.Key.START
                && boards.values().stream().noneMatch(board -> board.contains(0))
                && fields(cells, new Position(null, 0)).entry(options) instanceof Entry.Found;
    }

    Fields fields(List<String> cells, Position position) {
        Fields fields = new Fields(position);
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (column >= keys.size()) {
                if (!cell.isBlank()) {
                    fields.fail("the row has " + cells.size() + " cells but the header has " + keys.size()
                            + "; put a cell that holds the separator in quotes");
                }
            } else if (keys.get(column) != Fields.Key.LIKELY_START || !keys.contains(Fields.Key.START)) {
                // Our own CSV puts an apostrophe before what a spreadsheet would take for a formula.
                boolean guarded = cell.length() > 1 && cell.charAt(0) == '\'' && "=+-@".indexOf(cell.charAt(1)) >= 0;
                fields.put(keys.get(column), guarded ? cell.substring(1) : cell);
            }
        }
        boards.forEach((stem, columns) -> {
            if (columns.stream().anyMatch(column -> column >= cells.size())) {
                fields.fail("the row has " + cells.size() + " cells but the header has " + keys.size());
                return;
            }
            columns.stream()
                    .map(cells::get)
                    .filter(cell -> Titles.tokens(cell).size() > 1)
                    .findFirst()
                    .ifPresent(cell -> fields.fail(InputException.quote(cell) + " is not one tile"));
            StringJoiner tiles = new StringJoiner(" ");
            columns.forEach(column -> tiles.add(cells.get(column).isBlank() ? "_" : cells.get(column)));
            if (Lines.hasLetterOrDigit(tiles.toString())) {
                fields.put(Role.in(stem) == Role.GOAL ? Fields.Key.GOAL : Fields.Key.START, tiles.toString());
            }
        });
        return fields;
    }

    /** A grade must say whose it is, so in a table of answers a person's name stands in for the id. */
    private void findAuthorColumn() {
        IntStream.range(0, names.size())
                .filter(column -> keys.get(column) == Fields.Key.AUTHOR)
                .findFirst()
                .ifPresent(column -> keys.set(column, Fields.Key.ID));
    }

    /** Finds the longest runs of names that differ only in their numbers. */
    private void findCellColumns() {
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column);
            if (NumberedGrid.ordinal(name) >= 0) {
                boards.computeIfAbsent(stem(name), stem -> new ArrayList<>()).add(column);
            }
        }
        int longest = boards.values().stream().mapToInt(List::size).max().orElse(0);
        boards.values().removeIf(columns -> columns.size() < Math.max(longest, FEWEST_CELLS));
        // Tools that sort names put c10 before c2. Bare numbers or letters out of order are tiles, and no header.
        boards.forEach((stem, columns) -> {
            if (Lines.hasLetter(stem) && stem.indexOf('#') == stem.lastIndexOf('#')) {
                columns.sort(Comparator.comparingInt(column -> NumberedGrid.ordinal(names.get(column))));
            }
        });
        boards.entrySet().removeIf(board -> !Lines.hasLetter(board.getKey()) && !labelsCells(board.getValue()));
    }

    /** Whether bare numbers or letters count up, among nothing that could be a tile or the blank. */
    private boolean labelsCells(List<Integer> columns) {
        List<String> labels = columns.stream().map(names::get).toList();
        Set<String> others = new HashSet<>(names);
        labels.forEach(others::remove);
        return NumberedGrid.counts(labels)
                && others.stream()
                        .allMatch(name -> name.isEmpty()
                                || (name.matches(WORDS) && (labels.contains("0") || !Cells.mayBeBlank(name))));
    }

    private static String stem(String name) {
        return Row.number(name) >= 0 ? "" : name.length() == 1 ? "?" : name.replaceAll("\\d+", "#");
    }
}
