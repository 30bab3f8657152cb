package npuzzle.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** Tells words from tiles. A line that is mostly tiles is never a title, so a mistyped row is never dropped. */
final class Titles {
    private static final int SHORTEST_UNSPACED_BOARD = 9;
    private static final int MAX_TOKENS_JUDGED = 50;
    private static final String POSITIONS =
            ".*((position|location|place|index|indices)s? (of|for|by|per) (each |every )?tile\\b"
                    + "|(each|every) tile.s (\\w+ )?(position|location|place|index|cell)|where (each|every) tile"
                    + "|tile ?(to|-+>) ?(position|location|cell)).*";

    /**
     * A line taken apart.
     *
     * @param title the line if it is all title, or the name before its tiles
     * @param tiles the rest, which may be empty
     */
    record Parts(@Nullable String title, String tiles) {}

    private Titles() {}

    static Parts split(String line) {
        int colon = 0;
        while (colon < line.length() && line.charAt(colon) != ':' && line.charAt(colon) != '=') {
            colon++;
        }
        if (colon < line.length()
                && (tokens(line.substring(0, colon)).size() <= 1 || !areTiles(line.substring(0, colon)))) {
            String name = trim(line.substring(0, colon));
            String rest = line.substring(colon + 1).strip();
            if (name.equalsIgnoreCase("size") || name.equalsIgnoreCase("n")) {
                return areTiles(rest) ? new Parts(null, rest) : new Parts(trim(line), "");
            }
            return areSeveralTiles(rest) ? new Parts(name, rest) : new Parts(trim(line), "");
        }
        int firstTile = 0;
        while (firstTile < line.length()
                && (Character.isLetter(line.charAt(firstTile)) || line.charAt(firstTile) == ' ')) {
            firstTile++;
        }
        if (Role.named(line.substring(0, firstTile)) != Role.UNSAID && areSeveralTiles(line.substring(firstTile))) {
            return new Parts(trim(line.substring(0, firstTile)), line.substring(firstTile));
        }
        return areTiles(line) ? new Parts(null, line) : new Parts(trim(line), "");
    }

    /** The size that a name such as {@code 8x2} gives, columns by rows. */
    static @Nullable Size shape(String name) {
        String[] sides = name.toLowerCase(Locale.ROOT).replace('×', 'x').split("x", -1);
        return sides.length == 2 ? Assembler.size(Row.number(sides[0].strip()), Row.number(sides[1].strip())) : null;
    }

    /** Whether words say that the numbers below are each tile's cell, which would read as another board. */
    static boolean announcesPositions(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return lower.contains("tile")
                && lower.length() < 500
                && lower.matches(POSITIONS)
                && !lower.contains("distance");
    }

    static boolean areTiles(String text) {
        int words = 0;
        int tiles = 0;
        for (String token : tokens(text)) {
            if (isWord(token)) {
                words++;
            } else if (token.length() >= SHORTEST_UNSPACED_BOARD) {
                return true;
            } else if (token.length() <= 3 && (Row.number(token) >= 0 || "_*x".contains(token))) {
                tiles++;
            }
        }
        return words == 0 || tiles > words || isBoardInPieces(text);
    }

    static boolean areSeveralTiles(String text) {
        List<String> tokens = tokens(text);
        boolean several = tokens.size() > 1
                || (tokens.size() == 1
                        && tokens.get(0).length() > 3
                        && tokens.get(0).indexOf(':') < 0);
        return several && areTiles(text);
    }

    private static boolean isWord(String token) {
        if (token.indexOf('-') > 0 && token.matches("\\d{4}-\\d\\d-\\d\\d.*")) {
            return true;
        }
        if (!Lines.hasLetter(token)) {
            return false;
        }
        long digits = token.chars().filter(Character::isDigit).count();
        boolean lettersAreTiles = token.length() >= 12
                ? spellsBoard(token, digits)
                : token.length() == 4 && token.matches("(?i)[0-9a-f_*.x]+");
        return token.length() > 1
                && 2 * digits <= token.length()
                && !lettersAreTiles
                && !isAlphabetPuzzle(token)
                && !Cells.mayBeBlank(token);
    }

    /** Whether a line has nearly every digit and hardly any character twice, as {@code 9534/1ba8/0276} has. */
    static boolean isBoardInPieces(String text) {
        if (text.length() < SHORTEST_UNSPACED_BOARD || text.length() > 2 * Character.MAX_RADIX) {
            return false;
        }
        int[] characters = text.chars().filter(Character::isLetterOrDigit).toArray();
        return Arrays.stream(characters).filter(Character::isDigit).distinct().count() >= 8
                && Arrays.stream(characters).distinct().count() >= characters.length - 2
                && Arrays.stream(characters)
                                .filter(c ->
                                        Character.digit(c, Math.min(characters.length + 2, Character.MAX_RADIX)) < 0)
                                .count()
                        <= 1;
    }

    /** Whether a token is a blank and the first letters once each, as in {@code BCA0DEFGH}. */
    private static boolean isAlphabetPuzzle(String token) {
        return token.length() >= SHORTEST_UNSPACED_BOARD
                && token.chars()
                                .filter(c -> Character.digit(c, Math.min(token.length() + 9, Character.MAX_RADIX)) > 9)
                                .distinct()
                                .count()
                        == token.length() - 1;
    }

    /** Whether a token is a board of digits and letters, give or take a few slips. */
    private static boolean spellsBoard(String token, long digits) {
        long distinct = token.chars().distinct().count();
        int radix = Math.min(Math.max(token.length(), 16), Character.MAX_RADIX);
        long foreign = token.chars().filter(c -> Character.digit(c, radix) < 0).count();
        return (digits >= 9 && distinct >= token.length() - 2)
                || (digits >= 4 && foreign <= 3 && token.length() <= 38 && 3 * distinct >= 2 * token.length() - 2);
    }

    static List<String> tokens(String text) {
        StringTokenizer tokenizer = new StringTokenizer(text, " \n\t,;|/[](){}\"'");
        List<String> tokens = new ArrayList<>();
        while (tokenizer.hasMoreTokens() && tokens.size() < MAX_TOKENS_JUDGED) {
            tokens.add(tokenizer.nextToken());
        }
        return tokens;
    }

    /** Without the colon, quotes and empty cells around it. */
    static String trim(String title) {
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
}
