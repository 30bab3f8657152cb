package npuzzle.input.layout;

import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Size;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.WholeLine;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** Rows with their numbers beside them and the columns' numbers above, as pandas, R and spreadsheets show them. */
public final class IndexedGrid implements Layout {
    private static final String INDICES_OF_R = "^\\s*\\[\\d+,]|\\[,\\d+]";

    private final @Nullable Size declared;
    private @Nullable Row header;
    private int rows;

    public IndexedGrid(@Nullable Size declared) {
        this.declared = declared;
    }

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        String text = in.peekCleaned(0);
        String withoutR = text.contains("[,") || text.contains(",] ") ? text.replaceAll(INDICES_OF_R, "") : text;
        if (withoutR.length() < text.length() && withoutR.indexOf(']') < 0) {
            in.take();
            return Plain.lines(withoutR, Line.Kind.FREE, in.number());
        } else if (header != null
                && rows > 1
                && Splitter.onlyRow(text).toString().endsWith(" " + header)
                && isRow(in.peekCleaned(1), header, 0)) {
            // This is the next grid's header, with a typo in its corner.
            return beginGrid(in);
        } else if (header != null && isRow(text, header, rows)) {
            in.take();
            Row row = new Row(Splitter.onlyRow(text).withoutFirst().columns(), in.number());
            return List.of(new Line.Tiles(List.of(row), rows++ == 0 ? Line.Kind.OPEN : Line.Kind.FREE, null));
        } else if (isDivider(text)) {
            return null;
        } else if (header != null && text.isBlank()) {
            header = null;
            in.take();
            return List.of(Line.Break.END);
        }
        Row columns = header(text, in);
        if (columns == null) {
            // A mistyped row does not end the grid.
            header = header != null && Words.areTiles(text) && rows++ < Size.MAX_SIDE && !WholeLine.isBoard(text, null)
                    ? header
                    : null;
            return null;
        }
        header = columns;
        return beginGrid(in);
    }

    private List<Line> beginGrid(Lines in) {
        in.take();
        rows = 0;
        return List.of(Line.Break.END);
    }

    /** A header numbers the columns, after an empty corner. */
    private @Nullable Row header(String text, Lines in) {
        Row columns = text.isEmpty() || " \t,;|\"".indexOf(text.charAt(0)) < 0 ? null : Splitter.onlyRow(text);
        if (columns == null || columns.size() < 2 || !counts(columns.cells())) {
            return null;
        }
        String above = Chars.cleaned(in.remembered(in.number() - (isDivider(in.lastCleaned()) ? 1 : 0)));
        boolean amidGrid = header == null
                && Math.abs(Splitter.onlyRow(above).size() - columns.size()) <= 1
                && above.strip().length() > 2
                && Words.areTiles(above);
        if (amidGrid
                || (!(columns.hasEmptyCell() && ordinal(columns.first()) == 0) && WholeLine.isBoard(text, declared))) {
            return null;
        }
        int first = isDivider(in.peekCleaned(1)) ? 2 : 1;
        // The first row may be mistyped, and the header must not pass for tiles then.
        boolean mistyped = columns.hasEmptyCell()
                && columns.first().equals("0")
                && !in.peekCleaned(first).isBlank();
        return isRow(in.peekCleaned(first), columns, 0) || (mistyped && isRow(in.peekCleaned(first + 1), columns, 1))
                ? columns
                : null;
    }

    private static boolean isDivider(String text) {
        return !text.isBlank() && !Chars.hasLetterOrDigit(text);
    }

    private static boolean isRow(String text, Row header, int index) {
        Row row = Splitter.onlyRow(text);
        int label = row.size() < 2 ? -1 : ordinal(row.first());
        boolean inTurn = label == index || label == index + 1;
        boolean fillsCorner = row.columns().size() >= header.columns().size()
                && label >= 0
                && row.columns().indexOf(row.first()) < header.columns().indexOf(header.first());
        return label >= 0 && (inTurn || index > 0) && (row.size() == header.size() + 1 || (inTurn && fillsCorner));
    }

    /** Whether labels count up from 0, 1 or A. */
    public static boolean counts(List<String> labels) {
        int first = ordinal(labels.get(0));
        return (first == 0 || first == 1)
                && IntStream.range(1, labels.size()).allMatch(i -> ordinal(labels.get(i)) == first + i);
    }

    /** The number that ends a label such as {@code V3}, or a single letter's place in the alphabet, or else -1. */
    public static int ordinal(String label) {
        int from = label.length();
        while (from > 0 && Character.isDigit(label.charAt(from - 1))) {
            from--;
        }
        return label.length() == 1 && from == 1
                ? Math.max(-1, Character.digit(label.charAt(0), Character.MAX_RADIX) - 9)
                : Chars.number(label.substring(from));
    }
}
