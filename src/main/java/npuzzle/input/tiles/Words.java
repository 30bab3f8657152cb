package npuzzle.input.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import npuzzle.input.BoardReader;

/** Tells words from tiles. A line that is mostly tiles is never a title, so a mistyped row is never dropped. */
public final class Words {
    /** The length of {@code 283164705}. */
    public static final int SHORTEST_UNSPACED_BOARD = 9;

    private static final int MOST_TOKENS_JUDGED = 50;

    private Words() {}

    /** The first tokens of a text, between separators, brackets and quotes. */
    public static List<String> tokens(String text) {
        StringTokenizer tokenizer = new StringTokenizer(text, " \n\t,;|/[](){}\"'");
        List<String> tokens = new ArrayList<>();
        while (tokenizer.hasMoreTokens() && tokens.size() < MOST_TOKENS_JUDGED) {
            tokens.add(tokenizer.nextToken());
        }
        return tokens;
    }

    /** Whether a text has no words, or more tiles than words. In {@code HW 1 Q 1} the letter counts as a word. */
    public static boolean areTiles(String text) {
        if (Chars.isBare(text)) {
            return true;
        }
        List<String> tokens = tokens(text);
        int words = 0;
        int letters = 0;
        int tiles = 0;
        for (String token : tokens) {
            if (isWord(token)) {
                words++;
            } else if (token.length() >= SHORTEST_UNSPACED_BOARD) {
                return true;
            } else if (token.length() <= 3 && (Chars.number(token) >= 0 || "_*x".contains(token))) {
                tiles++;
            } else if (tokens.size() < SHORTEST_UNSPACED_BOARD && Chars.hasLetter(token)) {
                letters++;
            }
        }
        // Rows in letters and digits look like words, but real words seldom hold so many digits.
        boolean mixed = tokens.size() > 3
                && 4 * tokens.stream().filter(Chars::hasDigitOrStar).count() > 3L * tokens.size();
        return words == 0 || mixed || tiles > words + letters || isBoardInPieces(text);
    }

    public static boolean areSeveralTiles(String text) {
        List<String> tokens = tokens(text);
        boolean unspaced = tokens.size() == 1
                && tokens.get(0).length() > 3
                && tokens.get(0).indexOf(':') < 0;
        return (tokens.size() > 1 || unspaced) && areTiles(text);
    }

    /** Whether a token was meant as a whole board, sound or not. */
    public static boolean isUnspacedBoard(String token) {
        return token.length() >= SHORTEST_UNSPACED_BOARD && Chars.hasLetterOrDigit(token) && areTiles(token);
    }

    /** Whether a text has nearly every digit and hardly any character twice, as {@code 9534/1ba8/0276} has. */
    public static boolean isBoardInPieces(String text) {
        if (text.length() < SHORTEST_UNSPACED_BOARD || text.length() > 2 * Character.MAX_RADIX) {
            return false;
        }
        int[] characters = text.chars().filter(Character::isLetterOrDigit).toArray();
        int radix = Math.min(characters.length + 2, Character.MAX_RADIX);
        return Arrays.stream(characters).filter(Character::isDigit).distinct().count() >= 8
                && Arrays.stream(characters).distinct().count() >= characters.length - 2
                && Arrays.stream(characters)
                                .filter(c -> Character.digit(c, radix) < 0)
                                .count()
                        <= 2;
    }

    /** A title without the colon, the quotes and the empty cells around it. */
    public static String trim(String title) {
        int from = 0;
        int to = title.length();
        while (from < to && " \t,;\"".indexOf(title.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && " \t,;\":".indexOf(title.charAt(to - 1)) >= 0) {
            to--;
        }
        return title.substring(from, to);
    }

    /** Several stars make a token a goal without spaces, unless they only decorate a word, as in Markdown. */
    private static boolean isPartialGoal(String token) {
        return token.indexOf('*') != token.lastIndexOf('*')
                && !token.matches("\\**(\\p{Lu}\\p{Ll}{2,}|(?=.*[q-zQ-Z])\\p{L}{4,}):?\\**:?");
    }

    private static boolean isWord(String token) {
        long letters = token.chars().filter(Character::isLetter).count();
        if (token.indexOf(BoardReader.UNDECODED) >= 0) {
            return token.chars().noneMatch(Character::isDigit);
        } else if (letters <= 1 || isPartialGoal(token)) {
            // One stray letter beside a number is a typo. A date counts as a word.
            return token.indexOf('-') > 0 && token.matches("\\d{4}-\\d\\d-\\d\\d(T.*)?");
        }
        boolean hexadecimalRow =
                token.length() == 4 && Chars.consistsOf(token.toLowerCase(Locale.ROOT), "0123456789abcdef_*.x");
        boolean lettersOnce = token.length() >= SHORTEST_UNSPACED_BOARD
                && token.chars()
                                .filter(c -> Character.digit(c, Math.min(token.length() + 9, Character.MAX_RADIX)) > 9)
                                .distinct()
                                .count()
                        == token.length() - 1;
        return 2 * token.chars().filter(Character::isDigit).count() <= token.length()
                && !NumberAlphabet.mayBeBlank(token)
                && !hexadecimalRow
                && !lettersOnce
                && !isBoardInPieces(token);
    }
}
