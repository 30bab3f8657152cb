package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Size;
import npuzzle.input.Goals;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.LabelAlphabet;
import npuzzle.input.tiles.LabelSplitter;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Words;

/** Lines of labels. Any word may be a tile, so only punctuation tells: a name ends in a colon. */
public final class LabelLines implements Layout {
    /** Words before a colon that ends a word, or before an equals sign or a colon and a bracket. */
    private static final Pattern NAME = Pattern.compile("([^/\\[\\]:]{1,200}?)(?::(?!\\S)|\\s*[:=]\\s*(?=\\[))");

    /** A comment begins at a {@code #} that stands alone, so {@code #f00} is a label. */
    private static final Pattern LONE_HASH = Pattern.compile("(?<![^\\s/,])#(?![^\\s/,])");

    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
    private static final Pattern TO = Pattern.compile("(?i)\\sto(?=\\s)");
    private static final int MOST_LABELS_NAMED_TO = 100;

    private final LabelAlphabet labels;
    private final boolean puzzleALine;
    private boolean inGrid;

    public LabelLines(ReadOptions options) {
        labels = new LabelAlphabet(options.rules());
        puzzleALine = options.format() == InputFormat.LINE;
    }

    @Override
    public List<Line> rewrite(Lines in) {
        boolean empty = Objects.requireNonNull(in.peek(0)).isBlank();
        int number = in.number() + 1;
        String text = takeWithoutComment(in);
        for (int more = 0; isOpen(text) && more <= Size.MAX_SIDE && continuesList(in); more++) {
            text += " " + takeWithoutComment(in);
        }
        if (Chars.consistsOf(text.strip(), "-=+|: \t")) {
            inGrid &= !empty;
            return empty ? List.of(Line.Break.EMPTY) : List.of();
        }
        List<Line> lines = new ArrayList<>();
        Matcher name = NAME.matcher(!inGrid && Role.isGeneric(text.strip()) ? text + ":" : text);
        if (name.lookingAt()) {
            lines.add(new Line.Title(name.group(1).strip(), number));
            text = text.substring(Math.min(text.length(), name.end()));
            inGrid = false;
        }
        int to = indexOfTo(text);
        List<Row> rows = LabelSplitter.rows(to < 0 ? text : text.substring(0, to), number);
        if (!rows.isEmpty() && rows.get(0).size() > 0) {
            boolean lone = rows.size() == 1 && Chars.number(text.strip()) >= 0;
            boolean whole = to >= 0
                    || rows.size() > 1
                    || (puzzleALine && !(lone && text.strip().length() <= 2));
            lines.add(new Line.Tiles(
                    rows, whole ? Line.Kind.WHOLE : Line.Kind.FREE, to < 0 ? null : text.substring(to + 4)));
            boolean mayBeBoard = labels.hasBlank(rows) && labels.accepted(rows, null) != null;
            inGrid = !whole && (inGrid || !(lone || mayBeBoard));
        }
        return lines;
    }

    /**
     * Under {@code --blank '#'} a line's first lone {@code #} is the blank, unless it begins words beside a board of
     * none.
     */
    private String takeWithoutComment(Lines in) {
        String above = in.remembered(in.number());
        String line = in.take();
        Matcher hash = LONE_HASH.matcher(line);
        if (line.indexOf('#') < 0 || !hash.find()) {
            return line;
        }
        String before = line.substring(0, hash.start());
        if (!"#".equals(labels.rules().blank()) || before.contains("#")) {
            return before;
        }
        String kept = hash.find() ? line.substring(0, hash.start()) : line;
        boolean blank = !WORD.matcher(kept.substring(before.length())).find()
                || WORD.matcher(before).find()
                || kept.contains("/")
                || isLike(kept, above)
                || isLike(kept, Objects.requireNonNullElse(in.peek(0), ""));
        return blank ? kept : before;
    }

    private static boolean isLike(String line, String neighbour) {
        return WORD.matcher(neighbour).find()
                && !neighbour.contains("#")
                && Words.tokens(neighbour).size() == Words.tokens(line).size();
    }

    private static boolean isOpen(String text) {
        return LabelSplitter.isList(text)
                && text.replaceAll("[^\\[({]", "").length()
                        > text.replaceAll("[^])}]", "").length();
    }

    /** A line that begins a list of lists is the next board, below a bracket that was never closed. */
    private static boolean continuesList(Lines in) {
        String next = in.peekCleaned(0).strip();
        return !next.isEmpty() && !(Chars.hasLetterOrDigit(in.lastCleaned()) && next.matches("[\\[({]{2}.*"));
    }

    /** Where the word "to" separates a board from its goal, or else -1. Elsewhere it is a label. */
    private int indexOfTo(String text) {
        Matcher to = TO.matcher(text);
        for (int tries = 0; tries < MOST_LABELS_NAMED_TO && to.find(); tries++) {
            List<Row> start = LabelSplitter.rows(text.substring(0, to.start()), 0);
            String goal = text.substring(to.start() + 4);
            boolean isStart = labels.hasBlank(start)
                    && (start.size() > 1 || !inGrid)
                    && start.stream()
                                    .map(row -> labels.cells(row).size())
                                    .distinct()
                                    .count()
                            == 1;
            if (isStart
                    && (Goals.isName(goal)
                            || LabelSplitter.isList(goal)
                            || (labels.hasBlank(LabelSplitter.rows(goal, 0))
                                    && goal.contains("/") == (start.size() > 1)))) {
                return to.start();
            }
        }
        return -1;
    }
}
