package npuzzle.input.fields;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;
import npuzzle.input.Rules;
import npuzzle.input.text.Sides;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Makes an entry of each row of values under one header. A board in a value is read as any other text. */
final class Fields {
    /** The first few rows tell whether a column holds boards, and reading all of them would slow a large file. */
    private static final int ROWS_EXAMINED = 10;

    final Header header;
    private final ReadOptions options;
    private final Lines lines;
    private final Map<String, Integer> columns = new HashMap<>();
    private List<String> values = List.of();
    private long rows;

    /** Most rows have the goal of the row above, which is then not read again. */
    private String lastGoalText = "";

    private @Nullable Cells lastGoal;

    Fields(Header header, ReadOptions options, Lines lines) {
        this.header = header;
        this.options = options;
        this.lines = lines;
        header.keys.forEach(key -> columns.put(key, header.keys.indexOf(key)));
    }

    /** Throws {@link InputException} if the header does not tell which column is to be graded. */
    Entry entry(List<String> row, int line) {
        values = row;
        if (rows++ == 0) {
            announceColumns(lines.at(line));
        }
        try {
            return puzzle(lines.at(line), extras(Rules.read(this::value)));
        } catch (InputException e) {
            return bad(lines.at(line), String.valueOf(e.getMessage()));
        }
    }

    /** The error of the row that was last read. */
    Entry bad(Position position, String cause) {
        int boards = header.goalCells != null || !value("goal").isEmpty() ? 2 : 1;
        return new Entry.Bad("", position, cause, boards, false, extras(Rules.NONE));
    }

    private Entry puzzle(Position position, Extras extras) {
        if (columns.size() < header.keys.size()) {
            for (String key : List.of("start", "goal")) {
                if (header.keys.indexOf(key) != header.keys.lastIndexOf(key)) {
                    throw new InputException("two fields give the " + key + ", so rename one");
                }
            }
        }
        String start = header.startCells != null ? header.startCells.text(values) : value(header.start);
        // In a table of answers, a column such as 'puzzle' or 'state' need not hold boards.
        boolean boardless = !header.hasBoard()
                || (!columns.containsKey("start") && Tokens.digits(start) < 4 && !start.contains("/"));
        if (start.isEmpty()
                && value("status").equals("invalid")
                && !value("message").isEmpty()) {
            return bad(Position.NONE, value("message")); // It names the place in the first input.
        } else if (extras.answer() != null && boardless) {
            return new Entry.Answer("", position, extras);
        } else if (start.isEmpty()) {
            return bad(position, "there is no board under 'board' or 'start'");
        }
        ReadOptions own = options.with(options.rules().over(extras.rules()));
        Size shape = Sides.parse(value("size"));
        shape = shape != null ? shape : Judge.size(Tokens.number(value("width")), Tokens.number(value("height")));
        Entry entry = BoardReader.single(start, own, shape);
        if (!(entry instanceof Entry.Found found)) {
            return bad(position, ((Entry.Bad) entry).cause());
        }
        requireSize(found.board().size(), shape);
        if (rows <= ROWS_EXAMINED) {
            noteUnusedBoards(found.board(), own, position.line());
        }
        String goal = header.goalCells != null ? header.goalCells.text(values) : value("goal");
        return new Entry.Found(
                "", position, found.board(), goal.isEmpty() ? found.goal() : goal(goal, found.board(), own), extras);
    }

    private Cells goal(String text, Cells start, ReadOptions own) {
        if (lastGoal == null
                || start.board() == null
                || !text.equals(lastGoalText)
                || !lastGoal.size().equals(start.size())
                || lastGoal.board() == null) {
            lastGoal = BoardReader.goal(text, start, own).board();
            lastGoalText = text;
        }
        return lastGoal;
    }

    private Extras extras(Rules rules) {
        String name = value(header.name);
        // pandas writes whole numbers as 2.0 if their column has a gap.
        String puzzle =
                header.puzzles.isEmpty() ? "" : value(header.puzzles.get(0)).replaceFirst("\\.0$", "");
        // A grade must say whose it is, so the name stands in for an id that is not there.
        String id =
                !value("id").isEmpty() ? values.get(columns.getOrDefault("id", 0)) : puzzle.isEmpty() ? name : puzzle;
        String answer = header.answers.isEmpty() ? null : value(header.answers.get(0));
        if (options.columns().graded()
                && options.columns().answers() == null
                && value("status").equals("unsolvable")) {
            answer = answer == null || answer.isEmpty() ? "unsolvable" : answer;
        }
        return new Extras(
                id,
                name,
                answer,
                puzzle,
                header.kept.isEmpty()
                        ? List.of()
                        : header.kept.stream().map(this::value).toList(),
                rules);
    }

    private void announceColumns(Position position) {
        if (header.answers.size() > 1) {
            throw new InputException(position.before(
                    "the answers may be under " + quoted(header.answers) + "; name one with --answers"));
        } else if (options.columns().keyed() && header.puzzles.size() != 1) {
            throw new InputException(position.before(
                    "--key needs one column with the word 'puzzle', or else 'id', for the puzzles' numbers"
                            + (header.puzzles.isEmpty() ? "" : "; rename one of " + quoted(header.puzzles))));
        } else if (!header.answers.isEmpty()) {
            String puzzles = header.puzzles.isEmpty() ? "" : ", to the puzzles named under " + quoted(header.puzzles);
            lines.noteOnce(0, "grading the answers under " + quoted(header.answers) + puzzles);
        }
    }

    /** A lone number may be the side, the cells, or the tiles as in "8-puzzle". */
    private void requireSize(Size size, @Nullable Size shape) {
        String given = shape != null ? shape.toString() : value("size");
        int number = Tokens.number(given);
        boolean agrees = size.equals(shape)
                || Tokens.digits(given) == 0
                || number == size.cells()
                || number == size.cells() - 1
                || Sides.of(Row.split(0, given)).fit(size);
        if (!agrees) {
            throw new InputException(
                    "the board is " + size + ", but its size is given as " + InputException.quote(given));
        }
    }

    /** A field that holds the same tiles as the start may be the goal, under a name that we do not know. */
    private void noteUnusedBoards(Cells start, ReadOptions own, int line) {
        for (int column = 0; column < header.keys.size(); column++) {
            boolean used =
                    column == header.start || header.keys.get(column).equals("goal") || header.kept.contains(column);
            if (!used
                    && value(column).length() <= 20 * start.size().cells()
                    && BoardReader.single(value(column), own, start.size()) instanceof Entry.Found found
                    && found.board().labels().stream()
                            .sorted()
                            .toList()
                            .equals(start.labels().stream().sorted().toList())) {
                lines.noteOnce(
                        line,
                        quoted(List.of(column)) + " holds a board, but is not read; call it 'goal' if it is the goal");
            }
        }
    }

    private String quoted(List<Integer> some) {
        return some.stream()
                .map(column -> InputException.quote(header.names.get(column)))
                .collect(Collectors.joining(" and "));
    }

    private String value(String key) {
        return value(columns.getOrDefault(key, -1));
    }

    private String value(int column) {
        return column >= 0 && column < values.size() ? values.get(column).strip() : "";
    }
}
