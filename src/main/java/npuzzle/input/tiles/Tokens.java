package npuzzle.input.tiles;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What one run of characters between separators may be: a tile's number, the blank, a word or a whole board. */
public final class Tokens {
    private static final int MAX_DIGITS = 9;
    private static final Set<String> BLANKS = Set.of("", "-1", "null", "none", "nil", "nan", "na", "__", "--", "xx");
    private static final Pattern FLOAT = Pattern.compile("-?\\d{1,9}(\\.\\d{1,20})?([eE]\\+0\\d)?");

    private Tokens() {}

    /** The value of a token of digits, or else -1. */
    public static int number(String token) {
        if (token.isEmpty() || token.length() > MAX_DIGITS) {
            return -1;
        }
        int number = 0;
        for (int i = 0; i < token.length(); i++) {
            if (!isDigit(token.charAt(i))) {
                return -1;
            }
            number = 10 * number + token.charAt(i) - '0';
        }
        return number;
    }

    /** Spreadsheets and NumPy write 7 as {@code 7.0}, {@code 7.} or {@code 7.000e+00}. */
    static String withoutFraction(String token) {
        if (token.length() < 2 || (token.indexOf('.') < 0 && token.indexOf('+') < 0)) {
            return token;
        } else if (token.endsWith(".")) {
            return token.substring(0, token.length() - 1);
        }
        double value = FLOAT.matcher(token).matches() ? Double.parseDouble(token) : Double.NaN;
        return value == Math.rint(value) ? Long.toString((long) value) : token;
    }

    /** Whether a token that is no tile stands for the blank, on a board that has no 0. */
    static boolean mayBeBlank(String token) {
        return token.length() == 1 ? !token.equals("#") : BLANKS.contains(token.toLowerCase(Locale.ROOT));
    }

    /** A single Latin letter may be a tile or the blank, and {@code 9abc} a row in hexadecimal, so neither is a word. */
    public static boolean isWord(String token) {
        int letters = 0;
        int digits = 0;
        boolean hexadecimal = true;
        for (int i = 0; i < token.length(); i++) {
            char c = token.charAt(i);
            letters += !Character.isLetter(c) ? 0 : c < 128 ? 1 : 2;
            digits += isDigit(c) ? 1 : 0;
            hexadecimal &= Character.digit(c, 16) >= 0;
        }
        return letters > Math.max(1, digits) && !(hexadecimal && digits > 0) && !mayBeBlank(token);
    }

    /**
     * Whether a token may be a board of one character a tile, with a slip or two. Few of its characters repeat, which
     * tells it from a date or a student's number.
     *
     * @param least the fewest tiles that it may have
     */
    public static boolean mayBeBoard(String token, int least) {
        if (token.length() < least || token.length() > 2 * Character.MAX_RADIX) {
            return false;
        }
        int tiles = 0;
        int digits = 0;
        int repeats = 0;
        for (int i = 0; i < token.length(); i++) {
            char c = token.charAt(i);
            if (c != '/' && c != '-') {
                tiles++;
                digits += isDigit(c) || c == '*' ? 1 : 0;
                repeats += c != '*' && token.indexOf(c) < i ? 1 : 0;
            }
        }
        return tiles - repeats >= least && digits >= least - 1 && repeats <= (tiles < 12 ? 1 : 2);
    }

    public static boolean hasLetter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetter(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    public static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a text has none but these characters. */
    public static boolean consistsOf(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
