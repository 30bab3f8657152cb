package npuzzle.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Reads one file's lines into entries. It holds no more than one board's lines at a time. */
public final class BoardReader {
    private final @Nullable String file;
    private final @Nullable Size declared;
    private final Consumer<Entry> entries;
    private final Grouper grouper;

    private int line;
    private @Nullable Columns columns;
    /** The lines so far of a table row whose quoted cell runs on. */
    private final List<String> openRow = new ArrayList<>();

    /**
     * Starts at line 1.
     *
     * @param file the name for positions, or null for text that is from no file
     * @param declared the size that every board must have, if the user gave one
     */
    public BoardReader(@Nullable String file, @Nullable Size declared, Lookahead lookahead, Consumer<Entry> entries) {
        this.file = file;
        this.declared = declared;
        this.entries = entries;
        grouper = new Grouper(file, declared, lookahead, entries);
    }

    /** The one board in some text. Throws {@link InputException} if there is not exactly one. */
    static Entry.Found single(String text, @Nullable Size declared) {
        List<Entry.Found> found = new ArrayList<>();
        BoardReader reader = new BoardReader(null, declared, Lookahead.PATIENT, entry -> {
            if (entry instanceof Entry.Bad bad) {
                throw new InputException(bad.cause());
            } else if (!found.isEmpty()) {
                throw new InputException(InputException.quote(text) + " is more than one board");
            }
            found.add((Entry.Found) entry);
        });
        text.lines().forEach(reader::acceptFreeText);
        reader.finish();
        if (found.isEmpty()) {
            throw new InputException(InputException.quote(text) + " is not a board");
        }
        return found.get(0);
    }

    /** Reads to the end. A line over the limit ends the file with a bad entry. */
    public void readAll(BufferedReader lines) throws IOException {
        while (true) {
            String text;
            try {
                text = lines.readLine();
            } catch (InputException e) {
                grouper.endBoard();
                entries.accept(new Entry.Bad(null, new Position(file, line + 1), String.valueOf(e.getMessage())));
                return;
            }
            if (text == null) {
                finish();
                return;
            }
            accept(text);
        }
    }

    public void accept(String text) {
        line++;
        String stripped = text.strip();
        if (!openRow.isEmpty() && columns != null) {
            acceptTableRow(columns, text);
        } else if (isJson(stripped)) {
            grouper.endBoard();
            entries.accept(JsonLine.read(stripped).entry(new Position(file, line), declared));
        } else if (!stripped.startsWith("#") && !acceptHeader(text)) {
            if (columns == null) {
                acceptFreeText(text);
            } else if (hasLetterOrDigit(text)) {
                acceptTableRow(columns, text);
            }
        }
    }

    public void finish() {
        if (!openRow.isEmpty()) {
            endOpenRow();
        }
        grouper.finish();
    }

    private boolean acceptHeader(String text) {
        Columns header = hasLetter(text) ? Columns.ofHeader(text) : null;
        if (header != null) {
            grouper.endBoard();
            columns = header;
        }
        return header != null;
    }

    private void acceptTableRow(Columns table, String text) {
        openRow.add(text);
        Fields fields = table.read(String.join("\n", openRow));
        if (fields != null) {
            Position position = new Position(file, line + 1 - openRow.size());
            openRow.clear();
            entries.accept(fields.entry(position, declared));
        } else if (openRow.size() > 2 * Size.MAX_SIDE) {
            endOpenRow();
        }
    }

    /** Gives up on a quote that never closes, and reads the lines that it swallowed as rows of their own. */
    private void endOpenRow() {
        List<String> swallowed = List.copyOf(openRow.subList(1, openRow.size()));
        openRow.clear();
        line -= swallowed.size();
        entries.accept(new Entry.Bad(null, new Position(file, line), "a quote opens here and never closes"));
        swallowed.forEach(this::accept);
    }

    private void acceptFreeText(String raw) {
        String text = Lines.plain(raw);
        text = text.indexOf('#') < 0 ? text : text.substring(0, text.indexOf('#'));
        if (!hasLetterOrDigit(text)) {
            String mark = text.strip();
            if (mark.length() == 1 && "_*.-".contains(mark)) {
                grouper.loneBlank(mark, line);
            } else if (text.chars().allMatch(c -> " \t,;\"".indexOf(c) >= 0)) {
                grouper.emptyLine();
            }
        } else if (hasLetter(text) || text.indexOf(':') >= 0) {
            Titles.Parts parts = Titles.split(text);
            if (parts.title() != null) {
                grouper.title(parts.title());
            }
            acceptTiles(parts.tiles());
        } else {
            acceptTiles(text);
        }
    }

    private void acceptTiles(String text) {
        int to = hasLetter(text)
                ? text.toLowerCase(Locale.ROOT).replace('\t', ' ').indexOf(" to ")
                : -1;
        if (to >= 0) {
            grouper.puzzle(
                    line,
                    () -> withGoal(
                            text.substring(0, Math.min(to, text.length())),
                            text.substring(Math.min(to + 4, text.length()))));
            return;
        }
        List<Row> rows;
        try {
            rows = Splitter.rows(text, line);
        } catch (InputException e) {
            grouper.puzzle(line, () -> {
                throw e;
            });
            return;
        }
        if (!rows.isEmpty()) {
            grouper.tiles(rows);
        }
    }

    private Entry.Found withGoal(String startText, String goalText) {
        List<Row> rows = Splitter.rows(startText, line);
        OneLine start = rows.isEmpty() ? null : OneLine.read(rows, declared);
        if (start == null || start.boards().size() > 1) {
            throw new InputException("'to' needs one board before it");
        }
        Board board = start.boards().get(0);
        return new Entry.Found(
                start.name(), new Position(file, line), Role.UNSAID, board, Goals.forStart(goalText, board.size()));
    }

    /** Tells an object from a board in braces by the colon after its first key. */
    private static boolean isJson(String text) {
        return text.startsWith("{") && text.substring(1).stripLeading().startsWith("\"") && text.indexOf(':') > 0;
    }

    private static boolean hasLetter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '9' && Character.isLetter(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasLetterOrDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
