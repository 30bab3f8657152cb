package npuzzle.input;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Size;

/**
 * Reads anyone's moves: letters or words with repeat counts, the tiles moved, each tile with its direction, or the
 * boards passed through. Some texts can be read in several of these ways, and only playing them tells which is meant.
 */
public final class MoveReader {
    /** Several times the longest path that any board needs. */
    private static final int MAX_MOVES = 20_000_000;

    private static final String COUNT_LINE =
            "(?i)(?:\\D*(?:moves?|steps?|length)\\W*)?(\\d{1,8})(?: moves?| steps?)?[\\s:.,;]*";
    private static final String SEPARATORS = " \t\n,;[](){}\"'->.|/";
    private static final String ARROWS = "↑↓←→";

    /** Moves as they were written. */
    @SuppressWarnings("ArrayRecordComponent") // millions of tiles, never compared
    public sealed interface Written {
        /** Directions, of the blank or of the tiles. */
        record Directions(Moves moves) implements Written {}

        /** The tiles that move, in order. */
        record Tiles(int[] tiles) implements Written {}

        /** The tiles that move, each with a direction. */
        record Slides(int[] tiles, Moves moves) implements Written {}

        /** The board after each move, perhaps with the start before them. */
        record Boards(List<Board> boards) implements Written {}
    }

    private final String text;
    private int at;

    private MoveReader(String text) {
        this.text = text;
    }

    /** An argument's own text, or with {@code @FILE} that of the file. */
    public static String textOf(String argument, Charset encoding) {
        if (!argument.startsWith("@")) {
            Sources.requireDecoded(argument);
            return argument;
        }
        Sources.requireDecoded(argument.substring(1));
        try (InputStream bytes = new FileInputStream(argument.substring(1))) {
            StringBuilder text = new StringBuilder();
            Lines.Source lines = Lines.of(bytes, encoding);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (text.append(line).append('\n').length() > 2 * MAX_MOVES) {
                    throw tooMany();
                }
            }
            return text.toString();
        } catch (IOException e) {
            throw new InputException("cannot read the moves in " + e.getMessage());
        }
    }

    /**
     * Offers each reading of the moves, the plainest first, until one is taken, and returns whether one was.
     *
     * @param notes takes what is said of the lines that a list of boards skips
     * @throws InputException naming what cannot be read, if there is no reading
     */
    public static boolean read(String moves, Size size, Consumer<String> notes, Predicate<Written> taker) {
        String bare = moves.lines().map(Lines::bare).collect(Collectors.joining("\n"));
        String text = Wording.withoutJoiningArrows(bare);
        String[] firstAndRest = text.strip().split("\n", 2);
        Matcher countLine = Pattern.compile(COUNT_LINE).matcher(firstAndRest[0]);
        int count = firstAndRest[0].length() < 100 && countLine.matches() ? Row.number(countLine.group(1)) : -1;
        String rest = count < 0 ? text : firstAndRest.length == 1 ? "" : firstAndRest[1];
        List<Supplier<Written>> readings = new ArrayList<>();
        readings.add(() -> new MoveReader(text).plain());
        if (count >= 0) {
            readings.add(() -> counted(count, new MoveReader(rest).plain()));
        }
        readings.add(() -> counted(count, new MoveReader(rest).slides()));
        readings.add(() -> worded(count, rest));
        if (size.cells() <= 10) {
            readings.add(() -> unspacedTiles(text));
        }
        InputException fault = null;
        boolean offered = false;
        for (int i = 0; i < readings.size(); i++) {
            Written written;
            try {
                written = readings.get(i).get();
            } catch (InputException e) {
                fault = fault == null || (count >= 0 && i == 1) ? e : fault;
                continue;
            }
            if (taker.test(written)) {
                return true;
            }
            offered = true;
        }
        List<Board> boards = boards(
                bare,
                size,
                notes,
                count < 0 ? 0 : text.length() - text.stripLeading().length() + firstAndRest[0].length());
        if (boards.isEmpty() && !offered) {
            throw Objects.requireNonNull(fault);
        }
        return !boards.isEmpty() && taker.test(new Written.Boards(boards));
    }

    private static Written worded(int count, String text) {
        String moves = Wording.strip(text);
        if (moves.isBlank()) {
            throw new InputException("there are no moves");
        }
        return counted(count >= 0 ? count : Wording.count(text), new MoveReader(moves).plain());
    }

    /** Where no tile has two digits, {@code 682} is three tiles. */
    private static Written unspacedTiles(String text) {
        String digits = text.strip();
        if (!digits.matches("[1-9]{2,}")) {
            throw new InputException("these are not tiles of one digit each");
        }
        return new Written.Tiles(digits.chars().map(digit -> digit - '0').toArray());
    }

    private static Written counted(int count, Written written) {
        int length = written instanceof Written.Directions directions
                ? directions.moves().length()
                : written instanceof Written.Tiles tiles
                        ? tiles.tiles().length
                        : ((Written.Slides) written).tiles().length;
        if (count >= 0 && count != length) {
            throw new InputException("the first line says " + count + " moves, but " + length + " follow");
        }
        return written;
    }

    /** The boards in a text from some character on, or none if it holds something else. */
    private static List<Board> boards(String text, Size size, Consumer<String> notes, int from) {
        String lines = text.substring(0, from).replaceAll("[^\n]", "")
                + text.substring(from).replaceAll("[-=]*>|→|↓", "\n");
        List<Board> boards = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        List<Entry.Bad> faults = new ArrayList<>();
        BoardReader.read(null, Lines.of(lines), ReadOptions.of(size, skipped::add), entry -> {
            if (entry instanceof Entry.Found found && found.board().board() != null) {
                boards.add(found.board().board());
            } else if (faults.isEmpty()) {
                faults.add(
                        entry instanceof Entry.Bad bad
                                ? bad
                                : new Entry.Bad(null, entry.position(), "the board has several blanks"));
            }
        });
        if (!boards.isEmpty()) {
            skipped.forEach(notes);
            if (!faults.isEmpty()) {
                throw new InputException(faults.get(0).message());
            }
        }
        return boards;
    }

    private Written plain() {
        return text.chars().allMatch(c -> isDigit(c) || SEPARATORS.indexOf(c) >= 0) ? tiles() : directions();
    }

    private Written slides() {
        IntStream.Builder tiles = IntStream.builder();
        Moves.Builder moves = new Moves.Builder();
        while (skipSeparators()) {
            tiles.add(number());
            while (skipSeparators() && text.charAt(at) == ':') {
                at++;
            }
            moves.add(move());
        }
        return new Written.Slides(tiles.build().toArray(), moves.build());
    }

    private Written tiles() {
        IntStream.Builder tiles = IntStream.builder();
        while (skipSeparators()) {
            tiles.add(number());
        }
        return new Written.Tiles(tiles.build().toArray());
    }

    /** The first token decides whether counts come before their moves ({@code 2U}) or after them ({@code U2}). */
    private Written directions() {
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
            if (times > MAX_MOVES - moves.length()) {
                throw tooMany();
            }
            for (int i = 0; i < times; i++) {
                moves.add(move);
            }
        }
        return new Written.Directions(moves.build());
    }

    private Move move() {
        for (Move move : Move.values()) {
            if (text.regionMatches(true, at, move.name(), 0, move.name().length())) {
                at += move.name().length();
                return move;
            }
            if (at < text.length()
                    && (Character.toUpperCase(text.charAt(at)) == move.letter()
                            || text.charAt(at) == ARROWS.charAt(move.ordinal()))) {
                at++;
                return move;
            }
        }
        throw unreadable("is no move; write U, D, L and R, up, down, left and right, or the tiles' numbers");
    }

    private int number() {
        int end = at;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        int number = Row.number(text.substring(at, end));
        if (number < 0) {
            throw unreadable("is too large for a tile or a count; put spaces between tiles");
        }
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
        return new InputException("character " + (at + 1) + ": "
                + (rest.isEmpty() ? "what follows the count" : InputException.quote(rest)) + " " + why
                + (rest.indexOf(BoardReader.UNDECODED) < 0 ? "" : "; --encoding names the file's character set"));
    }

    private static InputException tooMany() {
        return new InputException("more than the limit of " + MAX_MOVES + " moves");
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
