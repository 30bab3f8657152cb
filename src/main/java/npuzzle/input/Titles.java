package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Tells words from tiles. A line that is mostly tiles is never a title, so a mistyped row is never dropped. */
final class Titles {
    private static final int SHORTEST_UNSPACED_BOARD = 9;
    private static final int MAX_TOKENS_JUDGED = 50;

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
        return words == 0 || tiles > words;
    }

    private static boolean areSeveralTiles(String text) {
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
        long digits = token.chars().filter(Character::isDigit).count();
        boolean lettersAreTiles = token.length() >= 12
                ? digits >= 9 && token.chars().distinct().count() >= token.length() - 2
                : token.length() == 4 && token.matches("(?i)[0-9a-f_*.x]+");
        return token.length() > 1
                && token.chars().anyMatch(Character::isLetter)
                && 2 * digits <= token.length()
                && !lettersAreTiles;
    }

    private static List<String> tokens(String text) {
        StringTokenizer tokenizer = new StringTokenizer(text, " \t,;|/[](){}\"'");
        List<String> tokens = new ArrayList<>();
        while (tokenizer.hasMoreTokens() && tokens.size() < MAX_TOKENS_JUDGED) {
            tokens.add(tokenizer.nextToken());
        }
        return tokens;
    }

    /** Without the colon, quotes and empty cells around it. */
    private static String trim(String title) {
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
