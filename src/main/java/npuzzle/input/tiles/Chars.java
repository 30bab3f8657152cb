package npuzzle.input.tiles;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Small questions about characters, and the cleaning of a line. */
public final class Chars {
    private static final List<String> SPREADSHEET_ERRORS =
            List.of("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!");

    /** A number such as {@code 1.200e+01}, as NumPy and MATLAB write tiles. */
    private static final Pattern SCIENTIFIC =
            Pattern.compile("(?<![\\w.])\\d(\\.\\d{1,30})?[eE]\\+0{1,2}\\d(?![\\w.])");

    private Chars() {}

    /** A cell's number, or -1 if it has none. Spreadsheets may add a decimal point. */
    public static int number(String cell) {
        int number = 0;
        for (int i = 0; i < cell.length(); i++) {
            int digit = cell.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i == 9) {
                boolean whole = i > 0 && cell.charAt(i) == '.' && consistsOf(cell.substring(i + 1), "0");
                return whole ? number : -1;
            }
            number = 10 * number + digit;
        }
        return cell.isEmpty() ? -1 : number;
    }

    /** Where one of some characters comes next, or else the text's length. */
    public static int indexOfAny(String text, String characters, int from) {
        if (characters.length() == 1) {
            int at = text.indexOf(characters.charAt(0), from);
            return at < 0 ? text.length() : at;
        }
        int at = from;
        // Most of any input is digits, and they are seldom what is looked for.
        boolean skipsDigits = characters.indexOf('0') < 0;
        while (at < text.length()
                && ((skipsDigits && isDigit(text.charAt(at))) || characters.indexOf(text.charAt(at)) < 0)) {
            at++;
        }
        return at;
    }

    /** Whether a line has only digits, spaces and slashes. Most lines are such, and need none of the slower checks. */
    public static boolean isBare(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (!isDigit(c) && c != ' ' && c != '/') {
                return false;
            }
        }
        return true;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    public static boolean consistsOf(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    public static boolean hasLetter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '9' && Character.isLetter(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    public static boolean hasLetterOrDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** A spreadsheet's error, such as {@code #REF!}, stands for a tile and is no comment. */
    public static boolean isComment(String line) {
        String text = line.stripLeading();
        return text.startsWith("#") && SPREADSHEET_ERRORS.stream().noneMatch(text::startsWith);
    }

    /** A line in ASCII punctuation, without its comment, and with whole numbers written as such. */
    public static String cleaned(String line) {
        String text = ascii(line);
        int hash = text.indexOf('#');
        if (hash >= 0 && isComment(text.substring(hash))) {
            text = text.substring(0, hash);
        }
        // Slashes also separate rows, so they begin a comment only if words follow.
        int slashes = text.indexOf(" //");
        if (slashes > 0
                && Words.areSeveralTiles(text.substring(0, slashes))
                && !Words.areTiles(text.substring(slashes))) {
            text = text.substring(0, slashes);
        }
        return text.indexOf('+') < 0
                ? text
                : SCIENTIFIC
                        .matcher(text)
                        .replaceAll(number -> new BigDecimal(number.group())
                                .stripTrailingZeros()
                                .toPlainString());
    }

    /** Turns full-width characters, typographic punctuation and box drawing into their ASCII twins. */
    public static String ascii(String line) {
        int at = 0;
        while (at < line.length() && line.charAt(at) < 128) {
            at++;
        }
        if (at == line.length()) {
            return line;
        }
        char[] characters = Normalizer.normalize(line, Normalizer.Form.NFKC).toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = ascii(characters[i]);
        }
        return new String(characters);
    }

    private static char ascii(char c) {
        return switch (c) {
            case '│', '┃', '║' -> '|';
            case '、' -> ',';
            case '‘', '’', '“', '”' -> '"';
            case '−', '–', '—', '‐' -> '-';
            case '\uFEFF', '\u200B' -> ' ';
            default -> Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(c)) ? '-' : c;
        };
    }

    /** Whether a text could hold a numbered tile or an open cell of a goal. */
    public static boolean hasDigitOrStar(String text) {
        return indexOfAny(text, "0123456789*", 0) < text.length();
    }
}
