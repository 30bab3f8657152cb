package npuzzle.input.fields;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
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
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column);
            if (Tokens.hasDigit(name)) {
                groups.computeIfAbsent(name.replaceAll("\\d+", BARE), stem -> new ArrayList<>())
                        .add(column);
            }
        }
        List<CellColumns> boards = new ArrayList<>();
        groups.forEach((stem, columns) -> {
            List<Integer> numbers =
                    columns.stream().map(column -> number(names.get(column))).toList();
            boolean rising = IntStream.range(1, numbers.size()).allMatch(i -> numbers.get(i - 1) < numbers.get(i));
            // Tools that sort names put c10 before c2. In any other order, a number that is missing or repeated is a
            // slip.
            boolean complete = numbers.stream().distinct().count() == numbers.size()
                    && numbers.stream().mapToInt(n -> n).max().orElse(0) <= numbers.size();
            // Bare numbers in any other order are tiles.
            if (mayBeCells.test(columns.size())
                    && (Tokens.hasLetter(stem) || (stem.equals(BARE) && rising && complete))) {
                columns.sort(Comparator.comparingInt(column -> number(names.get(column))));
                boards.add(new CellColumns(stem, columns, rising || complete));
            }
        });
        return boards;
    }

    /** The board of a row as one line, which is empty if all of its cells are. */
    String text(List<String> values) {
        if (!ordered) {
            throw new InputException("the header's columns of cells repeat a number, or have one out of turn");
        }
        StringJoiner tiles = new StringJoiner(" ");
        boolean any = false;
        for (int column : columns) {
            String cell = column < values.size() ? values.get(column).strip() : "";
            if (cell.chars().anyMatch(c -> c == ' ' || c == '/' || c == '#')) {
                throw new InputException(InputException.quote(cell) + " is not one tile");
            }
            any |= !cell.isEmpty();
            tiles.add(cell.isEmpty() ? "_" : cell);
        }
        return any ? tiles.toString() : "";
    }

    /** The digits of a name, so that {@code r1c0} comes after {@code r0c2}. */
    private static int number(String name) {
        return Tokens.number(name.replaceAll("\\D", ""));
    }
}
