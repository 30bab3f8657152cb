package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import npuzzle.board.Size;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Shapes;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.WholeLine;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** A list in brackets that goes on over several lines. It is joined again, unless its lines are the rows of a grid. */
final class WrappedList {
    private WrappedList() {}

    /**
     * Takes the rest of the list that a line leaves open, if that has one tile a line or is one board. Otherwise it takes
     * nothing, and returns an empty text.
     *
     * @param outermost whether the line began outside all brackets
     */
    static String rest(String line, Lines in, boolean outermost, @Nullable Size shape) {
        int open = Math.max(line.lastIndexOf('['), Math.max(line.lastIndexOf('('), line.lastIndexOf('{')));
        String first = line.substring(open + 1);
        if (open < 0
                || endOfList(first) < first.length()
                || (!first.strip().endsWith(",") && WholeLine.isBoard(first, null))
                || !in.arrives(first.isBlank())) {
            return "";
        }
        List<String> below = linesToCloser(first, in);
        String rest = " " + String.join(" ", below);
        String list = first + rest.substring(0, endOfList(rest));
        List<String> tiles = Words.tokens(list);
        Set<Integer> lengths = Stream.concat(Stream.of(first), below.stream())
                .map(each -> Words.tokens(each.substring(0, endOfList(each))).size())
                .filter(length -> length > 0)
                .collect(Collectors.toSet());
        boolean rowsInQuotes = list.contains("\"") && tiles.stream().allMatch(tile -> tile.length() > 1);
        boolean column =
                lengths.equals(Set.of(1)) && !rowsInQuotes && tiles.stream().allMatch(tile -> tile.length() <= 4);
        boolean fillsShape =
                list.contains(",") && Shapes.ofLine(Splitter.onlyRow(list).size(), shape) != null;
        boolean board = outermost && (lengths.size() > 1 || fillsShape) && WholeLine.isBoard(list, shape);
        if (below.isEmpty() || !(column || board)) {
            return "";
        }
        in.skip(below.size());
        return rest;
    }

    /** A list holds each tile once, so a bracket that is never closed cannot take the boards below. It gets no lines. */
    private static List<String> linesToCloser(String first, Lines in) {
        List<String> lines = new ArrayList<>();
        Set<String> seen = new HashSet<>(Words.tokens(first));
        while (lines.size() <= Row.MOST_CELLS && in.peek(lines.size()) != null) {
            String line = Brackets.code(in.peekCleaned(lines.size()));
            String tiles = line.substring(0, endOfList(line));
            if (!Words.areTiles(tiles)
                    || Words.tokens(tiles).stream().anyMatch(tile -> !seen.add(tile) && Chars.number(tile) >= 0)) {
                break;
            }
            lines.add(line);
            if (tiles.length() < line.length()) {
                return Brackets.OPENERS.indexOf(line.charAt(tiles.length())) < 0 ? lines : List.of();
            }
        }
        return List.of();
    }

    private static int endOfList(String text) {
        return Chars.indexOfAny(text, Brackets.BRACKETS, 0);
    }
}
