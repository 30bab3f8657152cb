package npuzzle.input;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import npuzzle.input.layout.Brackets;
import npuzzle.input.layout.Plain;
import npuzzle.input.text.Advice;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.WholeLine;
import org.jspecify.annotations.Nullable;

/** Reads what a command's arguments stand for: files, {@code -} for stdin, and boards themselves. */
public final class Sources {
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
            requireDecoded(argument);
            if (isFile(argument)) {
                continue;
            }
            if (argument.matches("(?is).*\\.(txt|csv|tsv|json)")) {
                throw new InputException("there is no file " + InputException.quote(argument));
            } else if (!mayBeTiles(argument) && !options.rules().labels()) {
                String advice = Advice.labels(argument, options, true);
                throw new InputException(InputException.quote(argument) + " is neither a file nor a board"
                        + (advice.isEmpty() ? "; see npuzzle --help" : advice));
            }
        }
        new Sources(stdin, options, entries).read(arguments.isEmpty() ? List.of("-") : arguments);
    }

    /** Java decodes arguments by the locale, and what that loses may be a file's name or the word for "goal". */
    private static void requireDecoded(String argument) {
        if (argument.indexOf(BoardReader.UNDECODED) >= 0 && !isFile(argument)) {
            throw new InputException(
                    "the locale's character set cannot decode the argument " + InputException.quote(argument)
                            + "; set a locale that can, such as LC_ALL=C.UTF-8, or give the text on stdin");
        }
    }

    private void read(List<String> arguments) {
        List<String> words = new ArrayList<>();
        // Among unquoted tiles, a dash is the blank.
        boolean unquoted = arguments.size() >= 4
                && arguments.stream()
                                .filter(word -> Chars.number(word) >= 0 && !isFile(word))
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
        Supplier<String> advice = () -> "";
        try (InputStream opened = file == null ? null : new FileInputStream(file)) {
            advice = BoardReader.read(
                    file, Lines.of(opened == null ? stdin : opened, options.encoding()), options, entries);
        } catch (IOException e) {
            entries.accept(new Entry.Bad(null, new Position(file, 1), "cannot read " + e.getMessage()));
        }
        if (count == before) {
            entries.accept(new Entry.Bad(
                    null,
                    new Position(file, 1),
                    "there is no board in " + (file == null ? "the input" : "this file") + advice.get()));
        }
    }

    /** Reads arguments as lines of text. The shell splits an unquoted board into words, so those are joined again. */
    private void readWords(List<String> words) {
        if (words.isEmpty()) {
            return;
        }
        StringBuilder text = new StringBuilder(words.get(0));
        for (int i = 1; i < words.size(); i++) {
            boolean linked = words.get(i).equalsIgnoreCase("to")
                    || words.get(i - 1).equalsIgnoreCase("to")
                    || words.get(i - 1).endsWith(":");
            text.append(!linked && (isWholeLine(words.get(i - 1)) || isWholeLine(words.get(i))) ? '\n' : ' ')
                    .append(words.get(i));
        }
        words.clear();
        long before = count;
        List<String> lines = text.toString().lines().toList();
        Supplier<String> advice = BoardReader.read(
                null,
                Lines.of(text.toString()),
                options,
                entry -> entries.accept(entry instanceof Entry.Bad bad ? inArgument(bad, lines) : entry));
        if (count == before) {
            throw new InputException(
                    InputException.quote(text.toString()) + " is neither a file nor a board" + advice.get());
        }
    }

    private static Entry inArgument(Entry.Bad bad, List<String> lines) {
        String line = lines.get(Math.min(Math.max(1, bad.position().line()), lines.size()) - 1);
        return new Entry.Bad(
                bad.name(),
                new Position(null, 0),
                InputException.quote(line) + " is neither a file nor a board: " + bad.cause());
    }

    private boolean isWholeLine(String word) {
        if (word.strip().indexOf(' ') >= 0 || word.indexOf('\n') >= 0) {
            return true;
        }
        if (options.rules().labels() && word.indexOf('/') > 0 && word.length() >= 5) {
            return true;
        }
        boolean named = word.indexOf(':') > 0 && word.length() - word.indexOf(':') > 5;
        return named || (word.length() >= 5 && WholeLine.read(Splitter.rows(word, 0), options.size()) != null);
    }

    private static boolean isFile(String argument) {
        return new File(argument).exists();
    }

    private static boolean mayBeTiles(String argument) {
        return argument.chars().noneMatch(Character::isLetter)
                || argument.endsWith(":")
                || argument.equalsIgnoreCase("to")
                || argument.indexOf('\n') >= 0
                || argument.indexOf('{') >= 0
                || Brackets.beginIn(argument)
                || Goals.isName(argument)
                || Role.named(argument) != Role.UNSAID
                || !Plain.split(Chars.ascii(argument)).tiles().isEmpty();
    }
}
