package npuzzle.input;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import npuzzle.board.Move;
import npuzzle.board.Moves;

/** Reads anyone's moves: letters or words, with repeat counts before or after them, or the numbers of the tiles moved. */
public final class MoveReader {
    /** Several times the longest path that any board needs. */
    private static final int MAX_MOVES = 20_000_000;

    private static final String SEPARATORS = " \t\n,;[](){}\"'->.|/";
    private static final String ARROWS = "↑↓←→";

    /** Moves as they were written. */
    public sealed interface Written {
        /** Directions, of the blank or of the tiles. */
        record Directions(Moves moves) implements Written {}

        /** The tiles that move, in order. */
        @SuppressWarnings("ArrayRecordComponent") // millions of them, never compared
        record Tiles(int[] tiles) implements Written {}
    }

    private final String text;
    private int at;

    private MoveReader(String text) {
        this.text = text;
    }

    /** Reads moves, or with {@code @FILE} those in a file. Throws {@link InputException} naming what cannot be read. */
    public static Written readArgument(String argument) {
        if (!argument.startsWith("@")) {
            return read(argument);
        }
        try (InputStream bytes = new FileInputStream(argument.substring(1))) {
            StringBuilder text = new StringBuilder();
            BufferedReader lines = Lines.of(bytes);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (text.append(line).append('\n').length() > 2 * MAX_MOVES) {
                    throw tooMany();
                }
            }
            return read(text.toString());
        } catch (IOException e) {
            throw new InputException("cannot read the moves in " + e.getMessage());
        }
    }

    public static Written read(String moves) {
        MoveReader reader = new MoveReader(
                Lines.plain(moves).lines().map(line -> line.split("#", 2)[0]).collect(Collectors.joining("\n")));
        boolean numbersOnly = reader.text.chars().allMatch(c -> isDigit(c) || SEPARATORS.indexOf(c) >= 0);
        return numbersOnly ? reader.tiles() : reader.directions();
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
        return new InputException("--moves, character " + (at + 1) + ": "
                + (rest.isEmpty() ? "what follows the count" : InputException.quote(rest)) + " " + why);
    }

    private static InputException tooMany() {
        return new InputException("--moves: more than the limit of " + MAX_MOVES + " moves");
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
