package npuzzle.input.fields;

import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.text.Words;
import npuzzle.input.tiles.Tokens;

/** Tells a table's header from a title, which may have the same words. */
public final class HeaderFinder {
    private static final List<Character> DELIMITERS = List.of(',', '\t', ';', '|');
    private static final int LONGEST_HEADER = 200_000;

    /** A title above the header may have a word for answers too. */
    private static final int MOST_TITLES = 5;

    private HeaderFinder() {}

    /** The delimiter of the table whose header is one of the lines ahead, or 0 if that line is no header. */
    public static char delimiterOfHeader(Lines lines, int index, ReadOptions options) {
        String line = Objects.requireNonNullElse(lines.peek(index), "");
        char delimiter = likeliestDelimiter(line, options);
        Header header = rough(line, delimiter, options);
        long named = header.names.stream().filter(name -> !name.isEmpty()).count();
        boolean isHeader;
        if (header.startCells != null) {
            isHeader = namesCells(header, header.startCells, named)
                    || ((!header.startCells.stem().equals(CellColumns.BARE)
                                    || header.names.get(0).isEmpty())
                            && hasBoardBelow(header, lines, index, delimiter, options));
        } else if (header.names.stream().anyMatch(Words::holdsBoard) || Words.holdsTiles(line, false)) {
            isHeader = false;
        } else if (evidence(header) > 1) {
            isHeader = true;
        } else if (!header.answers.isEmpty()) {
            isHeader = !hasSurerHeaderBelow(lines, index, options);
        } else {
            isHeader = header.start >= 0 && named > 1 && hasBoardBelow(header, lines, index, delimiter, options);
        }
        return isHeader ? delimiter : 0;
    }

    /** The one that leaves the most names that mean something, and then the most names. */
    static char likeliestDelimiter(String line, ReadOptions options) {
        char best = DELIMITERS.get(0);
        long highest = -1;
        for (char delimiter : DELIMITERS) {
            if (line.indexOf(delimiter) >= 0) {
                Header header = rough(line, delimiter, options);
                long score = (long) evidence(header) * LONGEST_HEADER + header.names.size();
                best = score > highest ? delimiter : best;
                highest = Math.max(score, highest);
            }
        }
        return best;
    }

    /** A look at a line without the CSV library, which is loaded only for tables. */
    private static Header rough(String line, char delimiter, ReadOptions options) {
        String unquoted = line.length() > LONGEST_HEADER ? "" : line.replace("\"", "");
        return new Header(List.of(unquoted.split("\\" + delimiter, -1)), options);
    }

    /** How many kinds of column are known. A start and a goal count as one, for they may be marks above two grids. */
    private static int evidence(Header header) {
        boolean[] known = {
            header.hasBoard(),
            header.column(Key.ID) >= 0,
            header.name >= 0,
            header.puzzle >= 0,
            !header.answers.isEmpty()
        };
        int count = 0;
        for (boolean each : known) {
            count += each ? 1 : 0;
        }
        return count;
    }

    /** Other columns show that numbered ones are a header. But {@code easy,0,1,2,...} is a board with its name. */
    private static boolean namesCells(Header header, CellColumns cells, long named) {
        boolean afterName = cells.stem().equals(CellColumns.BARE)
                && named == cells.columns().size() + 1
                && !cells.columns().contains(0)
                && !header.names
                        .get(0)
                        .matches("(?i)|id|name|index|no|cost|moves|steps|length|depth|distance|label|unnamed.*");
        return named > cells.columns().size() && !afterName;
    }

    private static boolean hasSurerHeaderBelow(Lines lines, int index, ReadOptions options) {
        for (int below = index + 1; below <= index + MOST_TITLES && lines.ready(); below++) {
            String line = Objects.requireNonNullElse(lines.peek(below), "");
            Header header = rough(line, likeliestDelimiter(line, options), options);
            if (evidence(header) > 1
                    && !header.answers.isEmpty()
                    && !Tokens.hasDigit(header.names.get(header.answers.get(0)))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasBoardBelow(Header header, Lines lines, int index, char delimiter, ReadOptions options) {
        StringBuilder row = new StringBuilder();
        // The row ends at the first line that has a cell and leaves no quote open.
        for (int below = index + 1; below < index + Lines.MAX_LOOKAHEAD && lines.peek(below) != null; below++) {
            String line = Objects.requireNonNull(lines.peek(below));
            row.append(row.isEmpty() && Tokens.consistsOf(line, " -:" + delimiter) ? "" : line + "\n");
            if (!row.isEmpty() && row.chars().filter(c -> c == '"').count() % 2 == 0) {
                break;
            }
        }
        try {
            List<String> cells = row.isEmpty()
                    ? List.of()
                    : TableReader.parse(new StringReader(row.toString()), delimiter)
                            .next()
                            .toList();
            String start = header.startCells != null
                    ? header.startCells.text(cells)
                    : header.start < cells.size() ? cells.get(header.start) : "";
            return (header.startCells == null && Words.holdsBoard(start))
                    || BoardReader.entries(start, options.apart(ReadOptions.Pace.WHOLE, options.size()), null).stream()
                            .anyMatch(Entry.Found.class::isInstance);
        } catch (InputException | UncheckedIOException noRow) {
            return false;
        }
    }
}
