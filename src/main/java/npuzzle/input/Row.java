package npuzzle.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells of one row, or of a whole board on one line. An empty cell may be the blank or only a stray separator, so
 * it is noted beside the cells until the rest of the board decides.
 *
 * @param gap the index of the one empty cell between others, else -1, or {@link #SEVERAL_GAPS}
 * @param leading the empty cells before the first
 * @param trailing the empty cells after the last
 * @param unspaced whether the cells were the characters of one token
 */
record Row(List<String> cells, int gap, int leading, int trailing, boolean unspaced, int line) {
    static final int SEVERAL_GAPS = -2;

    Row(List<String> cells, int line) {
        this(cells, -1, 0, 0, false, line);
    }

    /** One character a cell. */
    static Row ofCharacters(String token, int line) {
        String[] cells = new String[Math.min(token.length(), Splitter.MAX_CELLS_A_LINE + 1)];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = String.valueOf(token.charAt(i));
        }
        return new Row(Arrays.asList(cells), -1, 0, 0, true, line);
    }

    /** A cell's number, or -1 if it has none. Spreadsheets may add a decimal point. */
    static int number(String cell) {
        int number = 0;
        for (int i = 0; i < cell.length(); i++) {
            int digit = cell.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i == 9) {
                return i > 0
                                && cell.charAt(i) == '.'
                                && cell.chars().skip(i + 1).allMatch(c -> c == '0')
                        ? number
                        : -1;
            }
            number = 10 * number + digit;
        }
        return cell.isEmpty() ? -1 : number;
    }

    int size() {
        return cells.size();
    }

    Row slice(int from, int to) {
        return new Row(
                cells.subList(from, to),
                gap > from && gap < to ? gap - from : -1,
                from == 0 ? leading : 0,
                to == size() ? trailing : 0,
                unspaced,
                line);
    }

    /** Whether two rows have as many cells, if an empty one counts. */
    boolean asWideAs(Row other) {
        return size() == other.size()
                || withBlank(other.leading, other.trailing).size()
                        == other.withBlank(leading, trailing).size();
    }

    /** The cells with the empty one, if this row has one that the rows around it lack. */
    List<String> withBlank(int usualLeading, int usualTrailing) {
        int at = gap >= 0 ? gap : leading > usualLeading ? 0 : trailing > usualTrailing ? size() : -1;
        if (at < 0) {
            return cells;
        }
        List<String> filled = new ArrayList<>(cells);
        filled.add(at, "");
        return filled;
    }
}
