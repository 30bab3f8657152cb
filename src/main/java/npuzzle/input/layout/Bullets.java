package npuzzle.input.layout;

import java.util.List;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.WholeLine;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** Rows as the items of a list: after a bullet, after {@code 1.} or after {@code Row 1:}. */
public final class Bullets implements Layout {
    private static final String BULLET =
            "^\\s*([-+•·◦▪‣>]\\s|\\d{1,3}[.)]\\s(?!.*\\.)|(?i:row) ?\\d+\\s*[:=]|\\\\item\\b)";

    private int lastItem = -1;

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        String text = in.peekCleaned(0);
        String item = item(text);
        if (item == null || (lastItem != in.number() && !beginsList(text, in))) {
            return null;
        }
        in.take();
        lastItem = in.number();
        return Plain.lines(item, Line.Kind.FREE, lastItem);
    }

    /** A dash may also be the blank. But two rows of one grid cannot both begin with the blank. */
    private static boolean beginsList(String text, Lines in) {
        String above = in.lastCleaned();
        boolean endsGrid =
                Splitter.onlyRow(above).size() == Splitter.onlyRow(text).size() && Words.areTiles(above);
        return Character.isLetter(text.strip().charAt(0))
                || (!endsGrid && item(in.peekCleaned(1)) != null && !(isBoard(text) && isBoard(in.peekCleaned(1))));
    }

    /** Whether a line such as {@code - 1 2 3} is a whole board, with the dash as its blank. */
    private static boolean isBoard(String text) {
        WholeLine line = WholeLine.read(Splitter.rows(text, 0), null);
        return line != null && line.first().board() != null;
    }

    /** The tiles after a line's bullet, or null if it has none. */
    private static @Nullable String item(String text) {
        int at = 0;
        while (at < text.length() && (text.charAt(at) <= ' ' || Character.isDigit(text.charAt(at)))) {
            at++;
        }
        // A cheap look comes first, so that plain rows meet no pattern.
        if (at == text.length() || ".)-+•·◦▪‣>Rr\\".indexOf(text.charAt(at)) < 0) {
            return null;
        }
        String item = text.replaceFirst(BULLET, "");
        boolean tiles = item.length() < text.length()
                && (Chars.hasLetterOrDigit(item) || item.indexOf('*') >= 0)
                && Words.areTiles(item)
                && item.indexOf(':') < 0;
        return tiles && !WholeLine.isBoard(text, null) ? item : null;
    }
}
