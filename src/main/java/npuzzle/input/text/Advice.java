package npuzzle.input.text;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.StringJoiner;
import npuzzle.board.LooseGoal;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.CellRules;
import npuzzle.input.Diagnostics;
import npuzzle.input.Entry;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;

/** Reads the lines of an error again under other options, so that it suggests only an option that would help. */
public final class Advice {
    /** Takes the place of a {@code #}, as a character that may be the blank and that no file is likely to hold. */
    private static final String STAND_IN = "¤";

    private static final String HASH_AS_BLANK =
            "'#' begins a comment, but here it would be the blank of a whole board; write 0 for it";
    private static final String NO_WALLS = "'#' begins a comment, and walls are not supported";

    /** A lone {@code #} among short tiles was probably meant as a wall. */
    private static final String SHORT_TILES = "(?=.*\\w)([\\s,;|/]*+(\\d{1,4}|[^\\s,;|/])(?![^\\s,;|/]))++[\\s,;|/]*";

    private final Lines lines;
    private final Diagnostics diagnostics;
    private final ReadOptions options;
    private int lastAdvised;

    public Advice(Lines lines, Diagnostics diagnostics) {
        this.lines = lines;
        this.diagnostics = diagnostics;
        options = diagnostics.options();
    }

    /**
     * An entry from some lines, with advice if it is an error. A board that a comment has cut short becomes an error.
     */
    Entry about(Entry entry, int first, int last) {
        boolean shared = first <= lastAdvised;
        lastAdvised = last;
        Entry.Bad bad = entry instanceof Entry.Bad error ? error : null;
        boolean mayLackBlank = !(entry instanceof Entry.Found found) || !showsBlank(found.board());
        // A comment above or below a board leaves it alone, but may explain an error.
        int margin = bad == null ? 0 : 1;
        if (!shared && mayLackBlank && hashIsBlank(first, last, margin)) {
            return new Entry.Bad(entry.name(), entry.position(), hashAsBlank());
        }
        int wall = bad != null || options.rules().labels() ? wall(first - 1, last + 1) : 0;
        if (bad == null) {
            if (wall > 0) {
                diagnostics.note(wall, NO_WALLS); // What is left of a board of labels may well be another.
            }
            return entry;
        }
        String more = wall > 0
                ? "; " + NO_WALLS
                : shared || bad.cause().contains("--") || last - first > Size.MAX_SIDE
                        ? ""
                        : labels(text(first, last, 0), options, false);
        return new Entry.Bad(bad.name(), bad.position(), bad.cause() + more);
    }

    /** Words to follow the error that an input holds no board. */
    public String withoutBoards() {
        return hashIsBlank(1, lines.number(), 0)
                ? "; " + hashAsBlank()
                : labels(text(1, lines.number(), 0), options, true);
    }

    /**
     * Words that point to {@code --labels} and {@code --blank}, if a text begins with a board under them.
     *
     * @param needsSign whether it takes a blank or several rows to tell a board from a phrase
     */
    public static String labels(String text, ReadOptions options, boolean needsSign) {
        if (options.rules().labels() || !options.rules().partialGoals()) {
            return "";
        }
        List<Entry> entries = BoardReader.entries(
                text,
                new ReadOptions(
                        options.size(),
                        options.format(),
                        options.encoding(),
                        options.purpose(),
                        new CellRules(true, true, null),
                        options.notes()),
                null,
                false);
        if (entries.isEmpty() || !(entries.get(0) instanceof Entry.Found found)) {
            return "";
        }
        List<String> cells = found.board().written();
        int blanks = Collections.frequency(cells, cells.contains("_") ? "_" : "0");
        if (cells.contains(LooseGoal.ANY)
                || blanks > 1
                || (blanks == 0 && needsSign && text.strip().split("[/\n]", -1).length < 2)) {
            return "";
        }
        return blanks == 1
                ? "; for other numbers, words or repeated tiles, use --labels or --blank"
                : new HashSet<>(cells).size() > cells.size() / 2
                        ? "; for other numbers, words or repeated tiles, use --labels and name the blank with --blank"
                        : "";
    }

    private String hashAsBlank() {
        return HASH_AS_BLANK + (options.rules().partialGoals() ? ", or give --blank '#'" : "");
    }

    /**
     * A numbered board may have its number of cells for the blank, which is also what is left when the 0 is cut off.
     */
    private boolean showsBlank(Cells cells) {
        return options.rules().labels()
                ? options.rules().blank() != null || cells.written().stream().anyMatch(options.rules()::mayBeBlank)
                : cells.board() == null
                        || Chars.number(cells.written().get(cells.board().blank())) <= 0;
    }

    private boolean hashIsBlank(int first, int last, int margin) {
        for (int line = first - margin; line <= last + margin && last - first <= 2 * Size.MAX_SIDE; line++) {
            if (options.rules().blank() == null && lines.remembered(line).contains("#")) {
                String text = text(Math.min(first, line), Math.max(last, line), line);
                for (Entry entry : BoardReader.entries(text, options, null, false)) {
                    if (entry instanceof Entry.Found found && hasHashForBlank(found.board())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean hasHashForBlank(Cells cells) {
        return cells.written().contains(STAND_IN)
                && (options.rules().labels() ? !showsBlank(cells) : cells.board() != null);
    }

    private int wall(int first, int last) {
        for (int line = first; line <= last && !"#".equals(options.rules().blank()); line++) {
            String text = lines.remembered(line);
            if (text.contains("#") && text.length() < 400 && text.matches(SHORT_TILES)) {
                return line;
            }
        }
        return 0;
    }

    /** Some lines, in one of which the first {@code #} may be replaced.  */
    private String text(int first, int last, int replaced) {
        StringJoiner text = new StringJoiner("\n");
        for (int number = first; number <= last; number++) {
            String line = lines.remembered(number);

            text.add(number == replaced ? line.replaceFirst("#", STAND_IN) : line);
        }
        return text.toString();
    }
}
