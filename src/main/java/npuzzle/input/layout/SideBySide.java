package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.WholeLine;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** A start and a goal that stand side by side, under a line that names both. More such pairs may follow. */
public final class SideBySide implements Layout {
    private static final List<String> SEPARATORS = List.of(" ", "\t", ",", ";", "|");

    private final ReadOptions options;
    private final Predicate<Lines> isTableHeader;
    private boolean goalFirst;
    private int lastRow = -1;

    public SideBySide(ReadOptions options, Predicate<Lines> isTableHeader) {
        this.options = options;
        this.isTableHeader = isTableHeader;
    }

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        String titles = in.peekCleaned(0);
        int start = Chars.hasLetter(titles) ? Role.START.indexIn(titles) : -1;
        int goal = start < 0 ? -1 : Role.GOAL.indexIn(titles);
        if (goal < 0) {
            return lastRow == in.number() ? pair(in, 0) : null;
        } else if (Words.areSeveralTiles(Plain.split(titles).tiles())
                || (isTableHeader.test(in) && !isTwoShortRows(in.peekCleaned(1)))) {
            return null;
        }
        goalFirst = goal < start;
        return pair(in, 1);
    }

    /** Below a table's header there are whole boards instead. */
    private boolean isTwoShortRows(String text) {
        Row row = Splitter.onlyRow(text);
        return row.size() > 1
                && row.size() <= 16
                && row.cells().stream().allMatch(cell -> cell.length() <= (row.size() == 2 ? 5 : 2))
                && !WholeLine.isBoard(text, options.size());
    }

    /** Takes the block of lines that begins so far ahead, if some separator splits it into two boards. */
    private @Nullable List<Line> pair(Lines in, int from) {
        List<Integer> block = block(in, from);
        for (int i = 0; i < SEPARATORS.size() && !block.isEmpty(); i++) {
            List<Row> left = new ArrayList<>();
            List<Row> right = new ArrayList<>();
            StringJoiner goal = new StringJoiner("\n");
            for (int ahead : block) {
                List<String> halves = halves(in.peekCleaned(ahead), SEPARATORS.get(i));
                left.addAll(Splitter.rows(halves.get(0), in.number() + ahead + 1));
                right.addAll(Splitter.rows(halves.get(1), in.number() + ahead + 1));
                goal.add(halves.get(goalFirst ? 0 : 1));
            }
            if (areBoards(left, right)) {
                in.skip(block.get(block.size() - 1) + 1);
                lastRow = in.number();
                return List.of(new Line.Tiles(goalFirst ? right : left, Line.Kind.WHOLE, goal.toString()));
            }
        }
        return null;
    }

    private List<Integer> block(Lines in, int from) {
        List<Integer> block = new ArrayList<>();
        for (int ahead = from; ahead <= 2 * Size.MAX_SIDE + 3; ahead++) {
            String text = in.peekCleaned(ahead);
            boolean ends = text.isBlank() ? ahead > from : !Words.areTiles(text) || text.indexOf(':') >= 0;
            if (ends) {
                break;
            } else if (Chars.hasLetterOrDigit(text)) {
                block.add(ahead);
                if (block.size() == 1 && WholeLine.isBoard(text, options.size())) {
                    break;
                }
            }
        }
        return block;
    }

    /**
     * Splits a line in the middle, where an arrow or an empty cell may stand. A tile there leaves it all on the left.
     */
    private static List<String> halves(String text, String separator) {
        List<String> parts =
                List.of(separator.equals(" ") ? text.strip().split("\\s+") : text.split(Pattern.quote(separator), -1));
        int half = parts.size() / 2;
        return parts.size() % 2 == 1 && Chars.hasLetterOrDigit(parts.get(half))
                ? List.of(text, "")
                : List.of(
                        String.join(separator, parts.subList(0, half)),
                        String.join(separator, parts.subList(parts.size() - half, parts.size())));
    }

    /**
     * One board is enough where the other side has as many rows and most of its tiles, so that a typo there is named.
     */
    private boolean areBoards(List<Row> left, List<Row> right) {
        if (left.isEmpty() || left.size() != right.size()) {
            return false;
        }
        Cells one = NumberAlphabet.INSTANCE.accepted(left, options.size());
        Cells other = NumberAlphabet.INSTANCE.accepted(right, options.size());
        if ((one == null) == (other == null)) {
            return one != null;
        }
        Cells board = Objects.requireNonNullElse(one, other);
        Set<String> tiles = new HashSet<>(Row.joined(
                        (one == null ? left : right).stream().map(Row::spelled).toList())
                .cells());
        return 2 * board.written().stream().filter(tiles::contains).count()
                > board.size().cells();
    }
}
