package npuzzle.input.fields;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a user's text in a CSV cell from being run by a spreadsheet, in a way that reading undoes exactly. */
public final class CsvText {
    private static final Pattern ESCAPE = Pattern.compile("\\\\u([0-9a-f]{4})");

    private CsvText() {}

    /**
     * Puts an apostrophe before what looks like a formula, and spells out a backslash that looks like an escape. The
     * caller may then write control characters as JSON does.
     */
    public static String guarded(String text) {
        String cell = text.contains("\\u") ? ESCAPE.matcher(text).replaceAll("\\\\u005cu$1") : text;
        return isFormula(cell) ? "'" + cell : cell;
    }

    static String unguarded(String cell) {
        String text = cell.contains("\\u")
                ? ESCAPE.matcher(cell)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16))))
                : cell;
        return text.startsWith("'") && isFormula(text) ? text.substring(1) : text;
    }

    /** Apostrophes before it count too, so that the guard can be told from the user's own. */
    private static boolean isFormula(String cell) {
        int at = 0;
        while (at < cell.length() && (cell.charAt(at) == '\'' || Character.isWhitespace(cell.charAt(at)))) {
            at++;
        }
        return at < cell.length() && "=+-@".indexOf(cell.charAt(at)) >= 0;
    }
}
