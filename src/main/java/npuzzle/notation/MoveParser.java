package npuzzle.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.input.InputException;
import npuzzle.input.Lines;

/**
 * Parses one text in one of the forms that moves take. Each form throws {@link InputException} if the text is not in
 * it.
 */
final class MoveParser {
    private static final String SEPARATORS = " \t\n,;[](){}\"->.|/";
    private static final String ARROWS = "↑↓←→";
    private static final int MAX_DIGITS = 9;

    /** One step in words: {@code blank up, moving 6}, or {@code slide 6 down}, or {@code move up}. */
    private static final Pattern PHRASE = Pattern.compile(
            "(?i)"
                    + "(?:(?:move|slide) (?:the )?)?blank (?<blank>up|down|left|right|[udlr])\\b"
                    + "(?:, moving (?<moving>[^,;\\n]+?)(?=\\s+blank |\\.?\\s*(?:[,;\\n]|$)))?"
                    + "|(?:move )?(?<direction>up|down|left|right|[udlr])\\b"
                    + "|(?:(?:move|slide)(?: tiles?)?|tiles?) (?<tiles>[^,;\\n]+?) (?<slide>up|down|left|right|[udlr](?= *(?:[,;\\n]|$)))\\b");

    private static final Pattern VERB = Pattern.compile("(?i)\\b(?:blank|move|slide|tiles?) (?!\\d+\\s*$)\\S");

    private final String text;
    private final Notation notation;
    private int at;

    /** The notation says what a direction describes, unless the text's own words do. */
    MoveParser(String text, Notation notation) {
        this.text = text;
        this.notation = notation;
    }

    /** Phrases, or else tiles' numbers, or else directions. */
    WrittenPath plain() {
        if (VERB.matcher(text).find()) {
            return phrases();
        }
        return text.chars().allMatch(c -> isDigit(c) || SEPARATORS.indexOf(c) >= 0) ? tiles() : directions();
    }

    /** Each tile's number with a direction, as in {@code 6D-8D-2R}. */
    WrittenPath slides() {
        List<String> labels = new ArrayList<>();
        Moves.Builder moves = new Moves.Builder();
        while (skipSeparators()) {
            labels.add(Integer.toString(number()).intern());
            while (skipSeparators() && text.charAt(at) == ':') {
                at++;
            }
            moves.add(move());
        }
        return new WrittenPath.Slides(labels, moves.build());
    }

    /** Where no tile has two digits, {@code 682} is three tiles. */
    WrittenPath digits() {
        if (!text.strip().matches("[1-9]{2,}")) {
            throw unreadable("is not tiles of one digit each");
        }
        return new WrittenPath.Tiles(
                text.strip().chars().map(digit -> digit - '0').toArray());
    }

    private WrittenPath tiles() {
        IntStream.Builder tiles = IntStream.builder();
        while (skipSeparators()) {
            tiles.add(number());
        }
        return new WrittenPath.Tiles(tiles.build().toArray());
    }

    /** The first token decides whether counts come before their moves ({@code 2U}) or after them ({@code U2}). */
    private WrittenPath directions() {
        Moves.Builder moves = new Moves.Builder();
        boolean countsFirst = skipSeparators() && isDigit(text.charAt(at));
        while (skipSeparators()) {
            boolean counted =
                    isDigit(text.charAt(at)) && (countsFirst || (at + 1 < text.length() && text.charAt(at + 1) != ' '));
            int times = counted ? number() : 1;
            while (at < text.length() && text.charAt(at) == ' ') {
                at++;
            }
            Move move = move();
            if (!counted && !countsFirst && at < text.length() && isDigit(text.charAt(at))) {
                times = number();
            }
            if (times > MoveText.MAX_MOVES - moves.length()) {
                throw MoveText.tooMany();
            }
            for (int i = 0; i < times; i++) {
                moves.add(move);
            }
        }
        return new WrittenPath.Directions(moves.build());
    }

    private WrittenPath phrases() {
        List<String> labels = new ArrayList<>();
        Moves.Builder moves = new Moves.Builder();
        for (Matcher phrase = PHRASE.matcher(text); skipSeparators(); at = phrase.end()) {
            if (!phrase.region(at, text.length()).lookingAt()) {
                throw unreadable("begins no move; write each as 'blank up', 'move up' or 'slide 6 down'");
            }
            Move move = phrase.group("blank") != null
                    ? named(phrase.group("blank"))
                    : phrase.group("slide") != null
                            ? named(phrase.group("slide")).opposite()
                            : notation.of(named(phrase.group("direction")));
            String tiles = phrase.group(phrase.group("slide") != null ? "tiles" : "moving");
            for (String label : Objects.requireNonNullElse(tiles, "").strip().split(" +", -1)) {
                labels.add(label.intern());
                moves.add(move);
            }
        }
        return new WrittenPath.Slides(labels, moves.build());
    }

    private static Move named(String word) {
        return Moves.parse(word.substring(0, 1).toUpperCase(Locale.ROOT)).get(0);
    }

    /** Gives the blank's move. */
    private Move move() {
        for (Move move : Move.values()) {
            if (text.regionMatches(true, at, move.name(), 0, move.name().length())) {
                at += move.name().length();
                return notation.of(move);
            }
            if (at < text.length()
                    && (Character.toUpperCase(text.charAt(at)) == move.letter()
                            || text.charAt(at) == ARROWS.charAt(move.ordinal()))) {
                at++;
                return notation.of(move);
            }
        }
        throw unreadable("is no move; write U, D, L and R, up, down, left and right, or the tiles' numbers");
    }

    private int number() {
        int end = at;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        if (end == at || end - at > MAX_DIGITS) {
            throw unreadable(
                    end == at ? "is no tile's number" : "is too large for a tile or a count; put spaces between tiles");
        }
        int number = Integer.parseInt(text, at, end, 10);
        at = end;
        return number;
    }

    /** Returns whether any text is left. */
    private boolean skipSeparators() {
        while (at < text.length() && SEPARATORS.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at < text.length();
    }

    private InputException unreadable(String why) {
        String rest = text.substring(at, Math.min(text.length(), at + 12)).split("[\\s,]", 2)[0];
        String cause = rest.startsWith("'")
                ? "an apostrophe without its pair may mean an inverse, as on a cube; write the opposite move instead"
                : (rest.isEmpty() ? "what follows the count" : InputException.quote(rest)) + " " + why;
        return new InputException("character " + (at + 1) + ": " + cause
                + (rest.indexOf(Lines.UNDECODED) < 0 ? "" : "; --encoding names the file's character set"));
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
