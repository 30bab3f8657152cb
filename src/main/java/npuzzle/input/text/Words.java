package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Tells a title from tiles, and finds the boards in a sentence. */
public final class Words {
    /** One tile short of a 3x3 board. Fewer numbers than this may well be part of a sentence. */
    private static final int FEWEST_TILES = 8;

    private static final String SEPARATORS = " \t,;|" + Decoration.ARROW;

    /** A part of a text. */
    record Span(int from, int to) {
        String of(String text) {
            return text.substring(from, to);
        }
    }

    private Words() {}

    /** How many tiles a mistyped board has at least. */
    static int fewestTiles(@Nullable Size size) {
        return size == null ? FEWEST_TILES : Math.max(4, Math.min(FEWEST_TILES, size.cells() - 1));
    }

    /** Whether a line has more tiles than a title or a size does. Labels are told by the blank or a slash. */
    public static boolean holdsTiles(String line, boolean labels) {
        StringBuilder plain = new StringBuilder(Decoration.content(line));
        for (int at = 0; at < plain.length(); at++) {
            if ("[](){}:=\"'&".indexOf(plain.charAt(at)) >= 0) {
                plain.setCharAt(at, ' ');
            }
        }
        String text = plain.toString();
        List<String> tokens = tokens(text);
        return (labels && (text.contains("/") || tokens.contains("_")))
                || (!isTitle(text)
                        && Tokens.hasDigit(text)
                        && (tokens.size() > 2 || tokens.get(0).length() > 2))
                || holdsBoard(text);
    }

    /** Whether a text has tiles enough for a board, be it sound or not. */
    public static boolean holdsBoard(String text) {
        return !boards(text, FEWEST_TILES).isEmpty();
    }

    public static boolean isComment(String line) {
        return Decoration.isComment(line);
    }

    /** A title has a word, and no more than half of it is numbers. */
    public static boolean isTitle(String text) {
        List<String> tokens = tokens(text);
        long words = tokens.stream().filter(Tokens::isWord).count();
        long numbers = tokens.stream()
                .filter(token -> Tokens.hasDigit(token) && !Tokens.isWord(token))
                .count();
        return words > 0 && 2 * numbers <= tokens.size();
    }

    /** The runs of tiles between words that are long enough to be a board. */
    static List<Span> boards(String text, int fewest) {
        List<Span> boards = new ArrayList<>();
        List<Span> tokens = spans(text);
        for (int first = 0; first < tokens.size(); first++) {
            int end = first;
            int numbers = 0;
            boolean unspaced = false;
            for (; end < tokens.size(); end++) {
                String token = tokens.get(end).of(text);
                if (Tokens.mayBeBoard(token, fewest)) {
                    unspaced = true;
                } else if (Tokens.isWord(token)) {
                    break;
                }
                numbers += Tokens.hasDigit(token) || token.contains("*") ? 1 : 0;
            }
            if (end > first) {
                Span run =
                        new Span(tokens.get(first).from(), tokens.get(end - 1).to());
                String tiles = run.of(text);
                if (tiles.contains("/")
                        ? (unspaced || numbers >= 3) && hasWholeRows(tiles)
                        : unspaced || numbers >= fewest - 1) {
                    boards.add(run);
                }
            }
            first = end;
        }
        return boards;
    }

    /** Rows that a word cuts short are a slip. The first row may have a number before it. */
    private static boolean hasWholeRows(String rows) {
        int first = tokens(rows.substring(0, rows.indexOf('/'))).size();
        int last = tokens(rows.substring(rows.lastIndexOf('/') + 1)).size();
        return first == last || first == last + 1;
    }

    /** The place of the word "to", or -1. */
    static int indexOfTo(String text, int from) {
        for (int at = from; at + 2 <= text.length(); at++) {
            if (text.regionMatches(true, at, "to", 0, 2)
                    && (at == 0 || text.charAt(at - 1) <= ' ')
                    && (at + 2 == text.length() || text.charAt(at + 2) <= ' ')) {
                return at;
            }
        }
        return -1;
    }

    public static List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        for (Span span : spans(text)) {
            tokens.add(span.of(text));
        }
        return tokens;
    }

    private static List<Span> spans(String text) {
        List<Span> spans = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= text.length() && spans.size() <= Row.MAX_CELLS; at++) {
            if (at == text.length() || SEPARATORS.indexOf(text.charAt(at)) >= 0) {
                if (at > from) {
                    spans.add(new Span(from, at));
                }
                from = at + 1;
            }
        }
        return spans;
    }
}
