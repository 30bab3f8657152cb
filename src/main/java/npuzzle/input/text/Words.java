package npuzzle.input.text;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Tells a title from tiles, and finds a board in a sentence. */
public final class Words {
    /** One tile short of a 3x3 board. Fewer numbers than this may well be part of a sentence. */
    static final int FEWEST_TILES = 8;

    static final Pattern TO = Pattern.compile("(?i)(?<!\\S)to(?!\\S)");

    private static final Pattern TOKEN = Pattern.compile("[^\\s,;|→\\[\\](){}:=\"&]+");

    /** A part of a text. */
    record Span(int from, int to) {}

    private Words() {}

    public static boolean isComment(String line) {
        String text = line.stripLeading();
        return text.startsWith("#") || text.startsWith("%") || text.startsWith("//");
    }

    /** A title has a word, and no more than half of it is numbers. */
    public static boolean isTitle(String text) {
        List<String> tokens = tokens(text);
        long numbers = tokens.stream()
                .filter(token -> Tokens.digits(token) > 0 && !Tokens.isWord(token))
                .count();
        return 2 * numbers <= tokens.size() && tokens.stream().anyMatch(Tokens::isWord);
    }

    /** Whether a line has more tiles than a title or a size does. */
    public static boolean holdsTiles(String line) {
        return (Tokens.digits(line) > 2 && !isTitle(line)) || holdsBoard(line);
    }

    /** Whether a text has tiles enough for a board, be it sound or not. */
    public static boolean holdsBoard(String text) {
        return board(text, FEWEST_TILES) != null;
    }

    /** The first run of tiles between words that is long enough to be a board, or null. */
    static @Nullable Span board(String text, int fewest) {
        List<MatchResult> tokens =
                TOKEN.matcher(text).results().limit(Row.MAX_CELLS).toList();
        for (int first = 0, end = 0; end <= tokens.size(); end++) {
            String token = end < tokens.size() ? tokens.get(end).group() : "the end";
            if (Tokens.isWord(token) && !Tokens.mayBeBoard(token, fewest)) {
                Span run = end == first
                        ? null
                        : new Span(
                                tokens.get(first).start(), tokens.get(end - 1).end());
                if (run != null && mayBeBoard(text.substring(run.from, run.to), fewest)) {
                    return run;
                }
                first = end + 1;
            }
        }
        return null;
    }

    static List<String> tokens(String text) {
        return TOKEN.matcher(text)
                .results()
                .limit(Row.MAX_CELLS)
                .map(MatchResult::group)
                .toList();
    }

    private static boolean mayBeBoard(String run, int fewest) {
        List<String> tokens = tokens(run);
        long numbers = tokens.stream()
                .filter(token -> Tokens.digits(token) > 0 || token.contains("*"))
                .count();
        boolean unspaced = tokens.stream().anyMatch(token -> Tokens.mayBeBoard(token, fewest));
        if (!run.contains("/")) {
            return unspaced || numbers >= fewest - 1;
        }
        // Rows that a word cuts short are a slip. The first row may have a number before it.
        int longer = tokens(run.substring(0, run.indexOf('/'))).size()
                - tokens(run.substring(run.lastIndexOf('/') + 1)).size();
        return (unspaced || numbers >= 3) && (longer == 0 || longer == 1);
    }
}
