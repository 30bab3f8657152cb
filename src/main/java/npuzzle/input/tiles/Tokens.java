package npuzzle.input.tiles;

import java.util.regex.Pattern;

/** What one run of characters between separators may be: a tile's number, the blank, a word or a whole board. */
public final class Tokens {
    private static final int MAX_DIGITS = 9;
    private static final Pattern BLANK = Pattern.compile("(?i)[^#]?|-1|null|none|nil|nan?|__|--|xx");
    private static final Pattern FLOAT = Pattern.compile("-?\\d{1,9}(\\.\\d{1,20})?([eE]\\+0\\d)?");
    private static final Pattern HEXADECIMAL = Pattern.compile("[a-fA-F]*\\d\\p{XDigit}*");

    private Tokens() {}

    /** The value of a token of digits, or else -1. */
    public static int number(String token) {
        int number = token.isEmpty() || token.length() > MAX_DIGITS ? -1 : 0;
        for (int i = 0; i < token.length() && number >= 0; i++) {
            number = isDigit(token.charAt(i)) ? 10 * number + token.charAt(i) - '0' : -1;
        }
        return number;
    }

    /** Spreadsheets and NumPy write 7 as {@code 7.0}, {@code 7.} or {@code 7.000e+00}. */
    static String withoutFraction(String token) {
        if (token.length() > 1 && token.endsWith(".")) {
            return token.substring(0, token.length() - 1);
        }
        double value = number(token) < 0 && FLOAT.matcher(token).matches() ? Double.parseDouble(token) : Double.NaN;
        return value == Math.rint(value) ? Long.toString((long) value) : token;
    }

    /** Whether a token that is no tile stands for the blank, on a board that has no 0. */
    static boolean mayBeBlank(String token) {
        return BLANK.matcher(token).matches();
    }

    /** One Latin letter may be a tile or the blank, and {@code 9abc} a row, so neither is a word. */
    public static boolean isWord(String token) {
        int letters = token.chars()
                .map(c -> !Character.isLetter(c) ? 0 : c < 128 ? 1 : 2)
                .sum();
        return letters > 1
                && letters > digits(token)
                && !HEXADECIMAL.matcher(token).matches()
                && !mayBeBlank(token);
    }

    /**
     * Whether a token may be a mistyped board of one character a tile. Few of its characters repeat, which tells it
     * from a date or a student's number.
     */
    public static boolean mayBeBoard(String token, int fewestTiles) {
        if (token.length() < fewestTiles || token.length() > 2 * Character.MAX_RADIX) {
            return false;
        }
        long stars = token.chars().filter(c -> c == '*').count();
        long kinds = token.chars().filter(c -> "*/-".indexOf(c) < 0).distinct().count();
        return kinds + stars >= fewestTiles && digits(token) + stars >= fewestTiles - 1;
    }

    public static boolean hasLetter(String text) {
        return text.chars().anyMatch(Character::isLetter);
    }

    public static long digits(String text) {
        return text.chars().filter(Tokens::isDigit).count();
    }

    /** Whether a text has none but these characters. */
    public static boolean consistsOf(String text, String characters) {
        int at = 0;
        while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at == text.length();
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
