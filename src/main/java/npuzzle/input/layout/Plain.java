package npuzzle.input.layout;

import java.util.Collections;
import java.util.List;
import npuzzle.board.LooseGoal;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.Role;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.NumberAlphabet;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Shapes;
import npuzzle.input.tiles.Splitter;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** Lines of numbered tiles as they are: a title, tiles, or a name and its tiles. Other layouts end here too. */
public final class Plain implements Layout {
    /** A line taken apart. The title is null if there is none, and the tiles may be empty. */
    public record Parts(@Nullable String title, String tiles) {}

    @Override
    public List<Line> rewrite(Lines in) {
        String text = in.peekCleaned(0);
        return Chars.isComment(in.take()) ? List.of() : lines(text, Line.Kind.FREE, in.number());
    }

    /** The plain lines of a cleaned text. */
    static List<Line> lines(String text, Line.Kind kind, int number) {
        if (!Chars.hasLetterOrDigit(text)) {
            return punctuation(text, number);
        }
        if (Chars.isBare(text)) {
            return List.of(tiles(text, kind, number));
        }
        Parts parts = split(text);
        if (parts.title() == null || mayBeRow(text.strip())) {
            return List.of(tiles(parts.title() == null ? parts.tiles() : text, kind, number));
        }
        Line title = title(parts.title(), number);
        return parts.tiles().isEmpty() ? List.of(title) : List.of(title, tiles(parts.tiles(), kind, number));
    }

    /** A short word may be a row in letters, such as {@code fghij}. The lines beside it will tell. */
    private static boolean mayBeRow(String word) {
        return word.length() <= 6
                && word.matches("[0-9a-z*_]+|[0-9A-Z*_]+|(?=.*\\d)[\\w*]{3,}")
                && Role.in(word) == Role.UNSAID
                && !Role.isGeneric(word);
    }

    /** Takes the name off a line. A name ends in a colon or an equals sign, or is a word such as "goal". */
    public static Parts split(String line) {
        int colon = Chars.indexOfAny(line, ":=", 0);
        if (colon == line.length() && !Chars.hasLetter(line) && line.indexOf('-') < 0) {
            return new Parts(null, line);
        }
        String name = Words.trim(line.substring(0, colon));
        String rest = line.substring(Math.min(colon + 1, line.length()));
        // Among bare numbers, a colon with no space after it may be a typo in a row.
        boolean named = Chars.hasLetter(name)
                ? !Words.areTiles(name) || Chars.hasLetter(Words.tokens(name).get(0))
                : Words.tokens(name).size() == 1
                        && (rest.isBlank() || rest.startsWith(" ") || rest.length() >= Words.SHORTEST_UNSPACED_BOARD);
        boolean typo = Shapes.named(name) == null
                && Words.isBoardInPieces(line)
                && !Words.isBoardInPieces(rest)
                && !rest.startsWith(" ");
        if (colon < line.length() && named && !typo) {
            boolean size = name.equalsIgnoreCase("size") || name.equalsIgnoreCase("n");
            boolean tiles = size ? Words.areTiles(rest) : Words.areSeveralTiles(rest);
            return tiles ? new Parts(size ? null : name, rest.strip()) : new Parts(Words.trim(line), "");
        }
        int firstTile = 0;
        while (firstTile < line.length()
                && (Character.isLetter(line.charAt(firstTile)) || line.charAt(firstTile) == ' ')) {
            firstTile++;
        }
        if (firstTile > 0
                && Role.named(line.substring(0, firstTile)) != Role.UNSAID
                && Words.areSeveralTiles(line.substring(firstTile))) {
            return new Parts(Words.trim(line.substring(0, firstTile)), line.substring(firstTile));
        }
        return Words.areTiles(line) ? new Parts(null, line) : new Parts(Words.trim(line), "");
    }

    /** Where the word "to" separates a start from its goal, or else -1. */
    static int indexOfTo(String text) {
        for (int at = 0; at + 3 < text.length(); at++) {
            if (text.charAt(at) <= ' ' && text.charAt(at + 3) <= ' ' && text.regionMatches(true, at + 1, "to", 0, 2)) {
                return at;
            }
        }
        return -1;
    }

    static Line tiles(String text, Line.Kind kind, int number) {
        int to = indexOfTo(text);
        List<Row> rows = Splitter.rows(to < 0 ? text : text.substring(0, to), number);
        if (rows.isEmpty()) {
            return new Line.Fault(number, InputException.quote(text.strip()) + " is not a board");
        }
        return to < 0
                ? new Line.Tiles(rows, kind, null)
                : new Line.Tiles(rows, Line.Kind.WHOLE, text.substring(to + 4));
    }

    private static Line title(String text, int number) {
        String[] nameAndValue = text.replace('=', ':').split(":", 2);
        if (nameAndValue.length == 2 && Role.named(nameAndValue[0]) == Role.GOAL && Goals.isName(nameAndValue[1])) {
            return new Line.Fault(number, "a goal's name goes after --goal, or after 'to' on the start's line");
        }
        return new Line.Title(text, number);
    }

    /** A line without letters or digits is empty, or cells without a tile, or a frame, or a divider. */
    private static List<Line> punctuation(String text, int number) {
        if (Chars.consistsOf(text, " \t,;\"")) {
            return List.of(Line.Break.EMPTY);
        }
        List<Row> rows = Splitter.rows(text, number);
        Row all = rows.isEmpty() ? new Row(List.of(), number) : Row.joined(NumberAlphabet.spelled(rows));
        int stars = Collections.frequency(all.cells(), LooseGoal.ANY);

        if (stars > 0 && all.size() <= stars + 1) {
            return List.of(
                    rows.size() == 1
                                    && !all.columns()
                                            .subList(
                                                    1, Math.max(1, all.columns().size() - 1))
                                            .contains("")
                                    && stars == all.size()
                            ? new Line.Marks(all)
                            : new Line.Tiles(rows, Line.Kind.FREE, null));
        }
        boolean blanks = rows.size() == 1
                && rows.get(0).size() > 1
                && all.cells().stream().allMatch(cell -> cell.length() == 1 && !"-+=~".contains(cell));
        return blanks
                ? List.of(new Line.Marks(all))
                : text.contains("|") || text.contains("+") ? List.of() : List.of(Line.Break.EMPTY);
    }
}
