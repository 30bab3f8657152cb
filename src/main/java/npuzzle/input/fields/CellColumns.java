package npuzzle.input.fields;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import npuzzle.input.InputException;
import npuzzle.input.tiles.Tokens;

/**
 * The columns of a board that has one for each cell.
 *
 * @param stem what their names share, such as {@code goal_#} for {@code goal_3}. It is {@code #} for bare numbers.
 * @param columns their indices, in the order of the cells
 * @param ordered whether their numbers tell that order beyond doubt
 */
record CellColumns(String stem, List<Integer> columns, boolean ordered) {
    static final String BARE = "#";

    /** The runs of names that differ only in their numbers, and are as many as a board may have cells. */
    static List<CellColumns> among(List<String> names, IntPredicate mayBeCells) {
        return IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        column -> names.get(column).replaceAll("\\d+", BARE), LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .filter(run -> run.getKey().contains(BARE)
                        && mayBeCells.test(run.getValue().size()))
                .map(run -> of(run.getKey(), run.getValue(), names))
                .filter(board -> Tokens.hasLetter(board.stem) || (board.stem.equals(BARE) && board.ordered))
                .toList();
    }

    /** Tools that sort names put c10 before c2, which is allowed if no number is missing. Bare numbers out of order are tiles. */
    private static CellColumns of(String stem, List<Integer> columns, List<String> names) {
        List<Integer> numbers = names.stream()
                .map(name -> Tokens.number(name.replaceAll("\\D", "")))
                .toList();
        List<Integer> sorted =
                columns.stream().sorted(Comparator.comparing(numbers::get)).toList();
        boolean distinct = sorted.stream().map(numbers::get).distinct().count() == sorted.size();
        boolean complete = numbers.get(sorted.get(sorted.size() - 1)) <= sorted.size();
        return new CellColumns(
                stem,
                sorted,
                distinct
                        && (stem.equals(BARE)
                                ? complete && sorted.equals(columns)
                                : complete || sorted.equals(columns)));
    }

    /** The board of a row as one line. */
    String text(List<String> values) {
        if (!ordered) {
            throw new InputException("the header's columns of cells repeat a number, or have one out of turn");
        }
        List<String> cells = columns.stream()
                .map(column -> column < values.size() ? values.get(column).strip() : "")
                .toList();
        for (String cell : cells) {
            if (cell.contains(" ") || cell.contains("/")) {
                throw new InputException(InputException.quote(cell) + " is not one tile");
            }
        }
        return cells.stream().map(cell -> cell.isEmpty() ? "_" : cell).collect(Collectors.joining(" "));
    }
}
