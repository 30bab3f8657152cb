package npuzzle.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Reads a start and a goal that stand side by side, under a line that names both. */
record SideBySide(List<Row> left, List<Row> right) {
    private static final List<String> SEPARATORS = List.of(" ", "\t", ",", ";", "|");

    /**
     * Takes the lines below the titles if they part into two boards.
     *
     * @param mayBeHeader whether the titles would also do as a table's header, which then has whole boards below it
     */
    static boolean read(String titles, boolean mayBeHeader, Lines lines, Grouper grouper) {
        int start = Role.START.indexIn(titles);
        int goal = start < 0 ? -1 : Role.GOAL.indexIn(titles);
        if (goal < 0 || Titles.areSeveralTiles(Titles.split(titles).tiles())) {
            return false;
        }
        if (mayBeHeader && !isTwoShortRows(lines.peekBare(0), grouper.declared)) {
            return false;
        }
        boolean any = false;
        while (readPuzzle(goal < start, lines, grouper)) {
            any = true;
        }
        return any;
    }

    private static boolean isTwoShortRows(String text, @Nullable Size declared) {
        Row row = Splitter.onlyRow(text, 0);
        return row.size() > 1
                && row.size() <= 16
                && row.cells().stream().allMatch(cell -> cell.length() <= (row.size() == 2 ? 5 : 2))
                && !OneLine.isPlainlyBoard(text, declared);
    }

    private static boolean readPuzzle(boolean goalFirst, Lines lines, Grouper grouper) {
        List<Integer> rows = new ArrayList<>();
        for (int i = 0; i <= 2 * Size.MAX_SIDE + 2; i++) {
            String text = lines.peekBare(i);
            if (text.isBlank() ? i > 0 || grouper.typing() : !Titles.areTiles(text) || text.indexOf(':') >= 0) {
                break;
            }
            if (Lines.hasLetterOrDigit(text)
                    && rows.add(i)
                    && rows.size() == 1
                    && OneLine.isPlainlyBoard(text, grouper.declared)) {
                break;
            }
        }
        for (String separator : SEPARATORS) {
            SideBySide halves = new SideBySide(new ArrayList<>(), new ArrayList<>());
            if (rows.stream().allMatch(i -> halves.add(lines.peekBare(i), lines.number() + i + 1, separator))
                    && halves.areBoards(grouper.declared)) {
                lines.take(rows.get(rows.size() - 1) + 1);
                grouper.whole(halves.left.get(0).line(), () -> {
                    Cells left = Assembler.board(halves.left, grouper.declared);
                    Cells right = Assembler.board(halves.right, grouper.declared);
                    return new OneLine(null, List.of(goalFirst ? right : left), goalFirst ? left : right);
                });
                return true;
            }
        }
        return false;
    }

    /** Parts a line in the middle, where an arrow or an empty cell may stand. */
    private boolean add(String text, int line, String separator) {
        List<String> parts = Arrays.asList(
                separator.equals(" ") ? text.strip().split("\\s+") : text.split(Pattern.quote(separator), -1));
        int half = parts.size() / 2;
        return (parts.size() % 2 == 0 || !Lines.hasLetterOrDigit(parts.get(half)))
                && add(left, String.join(separator, parts.subList(0, half)), line)
                && add(right, String.join(separator, parts.subList(parts.size() - half, parts.size())), line);
    }

    private static boolean add(List<Row> side, String text, int line) {
        List<Row> rows = Splitter.rows(text, line);
        boolean unspaced = rows.size() == 1 && rows.get(0).cells().equals(List.of(text.strip()));
        return side.addAll(unspaced ? List.of(Row.ofCharacters(text.strip(), line)) : rows);
    }

    /** One whole side is enough where the other has its shape and most of its tiles, so that a slip there is named. */
    private boolean areBoards(@Nullable Size declared) {
        Cells one = left.isEmpty() ? null : Assembler.cells(left, declared);
        Cells other = one == null ? null : Assembler.cells(right, declared);
        return one != null
                && other != null
                && (one.board() != null || other.board() != null)
                && 2 * one.texts().stream().filter(other.texts()::contains).count()
                        > one.texts().size();
    }
}
