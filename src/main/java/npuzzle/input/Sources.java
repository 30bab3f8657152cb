package npuzzle.input;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.input.text.Words;
import npuzzle.input.tiles.NumberJudge;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Reads what a command's arguments stand for: files, {@code -} for stdin, and boards themselves. */
public final class Sources {
    private static final String NEITHER = " is neither a file nor a board";

    private final InputStream stdin;
    private final ReadOptions options;
    private final Consumer<Entry> entries;
    private long count;

    private Sources(InputStream stdin, ReadOptions options, Consumer<Entry> entries) {
        this.stdin = stdin;
        this.options = options;
        this.entries = entry -> {
            count++;
            entries.accept(entry);
        };
    }

    /**
     * Gives every entry in order. With no arguments it reads stdin.
     *
     * @throws InputException before any entry if an argument is neither a file nor a board
     */
    public static void read(List<String> arguments, InputStream stdin, ReadOptions options, Consumer<Entry> entries) {
        for (String argument : arguments) {
            if (!isFile(argument)) {
                requireBoard(argument, options);
            }
        }
        new Sources(stdin, options, entries).read(arguments.isEmpty() ? List.of("-") : arguments);
    }

    private static void requireBoard(String argument, ReadOptions options) {
        String quoted = InputException.quote(argument);
        if (argument.indexOf(Lines.UNDECODED) >= 0) {
            // Java decodes arguments by the locale, and what that loses may be a file's name or the word for "goal".
            throw new InputException("the locale's character set cannot decode the argument " + quoted
                    + "; set a locale that can, such as LC_ALL=C.UTF-8, or give the text on stdin");
        } else if (!Tokens.hasLetter(argument)) {
            return;
        } else if (argument.matches("(?is).*\\.(txt|csv|tsv|jsonl?|xlsx?)")) {
            throw new InputException("there is no file " + quoted);
        }
        boolean words = Words.isTitle(argument)
                && !joinsBoards(argument)
                && !Goals.isName(argument)
                && Role.marked(argument) == Role.NONE
                && argument.chars().noneMatch(c -> "\n{[:".indexOf(c) >= 0)
                && !Words.holdsBoard(argument)
                && !Role.has(argument, "to");
        if (words && !options.rules().labels()) {
            throw new InputException(
                    quoted + NEITHER + (argument.contains("/") ? NumberJudge.USE_LABELS : "; see npuzzle --help"));
        }
    }

    private void read(List<String> arguments) {
        List<String> words = new ArrayList<>();
        // Among unquoted tiles, a dash is the blank.
        boolean unquoted = arguments.size() >= 4
                && arguments.stream()
                                .filter(word -> Tokens.number(word) >= 0 && !isFile(word))
                                .count()
                        >= 3;
        for (String argument : arguments) {
            if (argument.equals("-") ? unquoted : !isFile(argument)) {
                words.add(argument);
            } else {
                readWords(words);
                readFile(argument.equals("-") ? null : argument);
            }
        }
        readWords(words);
    }

    private void readFile(@Nullable String file) {
        long before = count;
        try (InputStream opened = file == null ? null : new FileInputStream(file)) {
            BoardReader.read(file, Lines.of(opened == null ? stdin : opened, options.encoding()), options, entries);
        } catch (IOException e) {
            entries.accept(Entry.Bad.of(new Position(file, 1), "cannot read " + e.getMessage(), Entry.Bad.UNKNOWN));
        }
        if (count == before) {
            entries.accept(Entry.Bad.of(
                    new Position(file, 1),
                    "there is no board in " + (file == null ? "the input" : "this file") + advice(),
                    Entry.Bad.UNKNOWN));
        }
    }

    /** Reads arguments as lines of text. The shell splits an unquoted board into words, so those are joined again. */
    private void readWords(List<String> words) {
        if (words.isEmpty()) {
            return;
        }
        StringBuilder text = new StringBuilder(words.get(0));
        for (int i = 1; i < words.size(); i++) {
            String before = words.get(i - 1);
            String word = words.get(i);
            boolean joined = joinsBoards(before)
                    || word.equalsIgnoreCase("to")
                    || Goals.isName(word)
                    || !(isLine(before) || isLine(word));
            text.append(joined ? " " : "\n").append(word);
        }
        words.clear();
        long before = count;
        List<String> lines = text.toString().lines().toList();
        // A format for files says nothing of a board that stands beside them.
        boolean forFiles = options.format() == InputFormat.CSV && lines.size() == 1;
        BoardReader.read(
                null,
                Lines.of(text.toString()),
                forFiles ? options.apart(options.pace(), options.size()) : options,
                entry -> entries.accept(inArgument(entry, lines)));
        if (count == before) {
            throw new InputException(InputException.quote(text.toString()) + NEITHER + advice());
        }
    }

    private String advice() {
        return options.rules().labels() || options.columns().graded()
                ? ""
                : "; if tiles are words, use --labels or --blank";
    }

    /** An error in an argument quotes it, since it has no line that the user could look up. */
    private static Entry inArgument(Entry entry, List<String> lines) {
        if (!(entry instanceof Entry.Bad bad)) {
            return entry;
        }
        String line = lines.get(Math.min(Math.max(1, bad.position().line()), lines.size()) - 1);
        String cause = InputException.quote(line) + NEITHER + ": " + bad.cause();
        return new Entry.Bad(bad.title(), Position.NONE, cause, bad.boards(), false, bad.extras());
    }

    /** Whether an argument is a whole row or board, and not one word of it. */
    private boolean isLine(String word) {
        return word.strip().chars().anyMatch(Character::isWhitespace)
                || Words.holdsBoard(word)
                || (word.length() > 4
                        && BoardReader.entries(word, options.apart(options.pace(), null), options.size()).stream()
                                .anyMatch(Entry.Found.class::isInstance));
    }

    private static boolean joinsBoards(String word) {
        return word.equalsIgnoreCase("to") || word.endsWith(":");
    }

    private static boolean isFile(String argument) {
        return new File(argument).exists();
    }
}
