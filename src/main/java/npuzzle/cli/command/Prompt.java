package npuzzle.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import npuzzle.board.Size;
import npuzzle.cli.options.Suggestions;
import npuzzle.cli.terminal.Keyboard;
import npuzzle.cli.terminal.Messages;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.OnePuzzle;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.Task;
import npuzzle.input.text.Advice;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** Asks a person for a start and a goal. A mistake is explained, and its row or its board is asked for again. */
public final class Prompt {
    /** The person has asked to end the program. */
    public static final class Quit extends RuntimeException {}

    /** Drops the rows that were typed so far. */
    private static final class StartOver extends RuntimeException {}

    private static final String HELP = """
        Type a board a row a line, or on one line with a slash after each row:
          2 8 3/1 6 4/7 0 5
        A goal is another board, or one of these names:
          %s
        An empty line starts the board over, and quit ends the program.
        """;

    private final Keyboard keyboard;
    private final Messages err;
    private final ReadOptions options;
    private boolean ended;

    // These describe the board that is being typed.
    private Entry.@Nullable Found start;
    private @Nullable RowLength rowLength;

    Prompt(Keyboard keyboard, Messages err, ReadOptions options) {
        this.keyboard = keyboard;
        this.err = err;
        this.options = options;
    }

    Task.Valid ask(Goals goals) {
        String blank = Objects.requireNonNullElse(options.rules().blank(), "0");
        List<Entry> boards = new ArrayList<>(
                boards("Start board, a row a line or all on one, with " + blank + " for the blank (or help, quit):"));
        if (boards.size() == 1 && boards.get(0) instanceof Entry.Found only && only.goal() == null && !goals.chosen()) {
            start = only;
            boards.addAll(boards("Goal board, or its name, or Enter for the standard one:"));
        }
        OnePuzzle puzzle = new OnePuzzle();
        boards.forEach(puzzle);
        err.prompt("\n");
        return puzzle.puzzle(goals);
    }

    private List<Entry> boards(String question) {
        while (true) {
            err.prompt(ended ? "" : question + "\n");
            try {
                return answer();
            } catch (StartOver again) {
                // The question is put again.
            }
        }
    }

    /** Reads typed lines until they give a board. After a start, an empty line gives none. */
    private List<Entry> answer() {
        rowLength = null;
        String first = row();
        if (start != null && (first == null || first.isBlank())) {
            return List.of();
        } else if (start != null && first != null && Goals.isName(first)) {
            return List.of(new Entry.Found(
                    null,
                    start.position(),
                    Role.UNSAID,
                    Goals.forStart(first, start.board(), options),
                    null,
                    Extras.NONE));
        }
        List<Entry> entries = new ArrayList<>();
        List<String> typed = new ArrayList<>();
        for (String line = first; line != null && (!line.isBlank() || typed.isEmpty()); line = row()) {
            if (!line.isBlank()) {
                typed.add(line);
                entries.clear();
                BoardReader.read(
                        null,
                        Lines.of(String.join("\n", typed)),
                        options.apart(start == null ? ReadOptions.Purpose.ONE : ReadOptions.Purpose.GOAL, size()),
                        entries::add);
                if (!entries.isEmpty() && isFinished(typed, entries.get(entries.size() - 1))) {
                    break;
                }
            }
        }
        Command.require(!typed.isEmpty(), "the input ended before a board");
        for (Entry entry : entries) {
            if (entry instanceof Entry.Bad bad) {
                throw mistake(bad.cause());
            }
        }
        if (entries.isEmpty()) {
            throw mistake("that is no board; one looks like 2 8 3/1 6 4/7 0 5");
        }
        return entries;
    }

    /**
     * A board is finished by a line that is all of it, or by as many rows as it is wide. Others end at an empty line.
     */
    private boolean isFinished(List<String> typed, Entry entry) {
        String last = typed.get(typed.size() - 1);
        RowLength length = RowLength.of(last);
        Size size = size();
        if (entry instanceof Entry.Found found) {
            Size read = found.board().size();
            boolean mayBeRow = length != null && length.least() == read.cells() && read.cells() == 4;
            boolean whole = length == null && !last.matches(".*[,|]\\s*");
            return size != null || whole || (read.height() >= read.width() && !mayBeRow);
        } else if (length == null) {
            return last.contains("/") || last.contains(" to ");
        }
        long rows = typed.stream().filter(line -> RowLength.of(line) != null).count();
        if (size != null) {
            return rows >= size.height() || length.least() > size.width();
        }
        // A tile such as 11 among three columns calls for another row.
        long cells = rows * length.least();
        boolean taller = Words.tokens(String.join(" ", typed)).stream()
                .mapToInt(Chars::number)
                .anyMatch(tile -> tile > cells && tile <= 2 * cells);
        return !taller && (rows >= length.least() || length.least() > 7);
    }

    /** The next line that may belong to the board. One of the wrong length is refused, and typed again. */
    private @Nullable String row() {
        for (boolean refused = false; ; refused = true) {
            String line = line();
            if (refused && line != null && line.isBlank()) {
                throw new StartOver();
            }
            RowLength length = line == null || (start != null && Goals.isName(line)) ? null : RowLength.of(line);
            Size size = size();
            boolean wholeBoard = rowLength == null
                    && size != null
                    && length != null
                    && length.fits(new RowLength(size.cells(), size.cells()));
            RowLength wanted =
                    rowLength != null || size == null ? rowLength : new RowLength(size.width(), size.width());
            if (length == null || wanted == null || wholeBoard || length.fits(wanted)) {
                rowLength = length == null ? rowLength : length;
                return line;
            }
            err.note("this row has " + length.least() + " cells, not " + wanted.least()
                    + "; type it again, or an empty line to start over");
        }
    }

    /** The next line, unless it is words. Those are obeyed or refused. */
    private @Nullable String line() {
        String line;
        try {
            line = ended ? null : keyboard.readLine("> ");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ended = line == null;
        String typed = line == null ? "" : line.strip();
        String word = typed.toLowerCase(Locale.ROOT);
        if (word.equals("quit") || word.equals("exit")) {
            throw new Quit();
        } else if (word.equals("help") || word.equals("?")) {
            err.prompt(HELP.formatted(String.join(", ", Goals.names())));
            throw new StartOver();
        } else if (isWords(word) && !(start != null && Goals.isName(word))) {
            // A row of labels is words too, but it is no wider than the start.
            String hint = start == null || word.length() <= start.board().size().width()
                    ? ""
                    : Suggestions.hint(word, Goals.names());
            if (!hint.isEmpty()) {
                throw mistake(InputException.quote(word) + " is no goal" + hint);
            } else if (!options.rules().labels()) {
                throw mistake(InputException.quote(typed) + " is no board; one looks like 2 8 3/1 6 4/7 0 5"
                        + Advice.labels(typed, options, true));
            }
        }
        return line;
    }

    private StartOver mistake(String cause) {
        err.note(cause);
        return new StartOver();
    }

    private @Nullable Size size() {
        return start != null ? start.board().size() : options.size();
    }

    private static boolean isWords(String line) {
        return line.chars().noneMatch(Character::isDigit)
                && line.chars().filter(Character::isLetter).count() > 1
                && !line.startsWith("\\");
    }

    /** How many cells a typed row has. An empty cell may be the blank or a stray separator, so this is a range. */
    private record RowLength(int least, int most) {
        /** Gives null unless the line is plainly one row of several cells. */
        static @Nullable RowLength of(String line) {
            if (!line.matches("[\\p{L}\\d_*\\s,;]+") || line.contains(" to ")) {
                return null;
            }
            String[] cells = line.strip().split("[\\s,;]+", 0);
            int least = cells.length == 1 ? cells[0].length() : cells.length;
            int most = Math.max(least, line.split(" *[\\t,;] *", -1).length);
            return cells.length == 1 && least < 3 ? null : new RowLength(least, most);
        }

        boolean fits(RowLength other) {
            return least <= other.most && other.least <= most;
        }
    }
}
