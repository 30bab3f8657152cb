package npuzzle.input.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.Notes;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;
import npuzzle.input.Rules;
import npuzzle.input.text.Words;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/** Makes an entry of each row of values under one header. A board in a value is read as any other text. */
final class Fields {
    /** The first few rows tell whether a column holds boards, and reading all of them would slow a large file. */
    private static final int ROWS_EXAMINED = 10;

    final Header header;
    private final ReadOptions options;
    private final Notes notes;
    private List<String> values = List.of();
    private long rows;

    /** Most rows have the goal of the row above. */
    private String lastGoalKey = "";

    private @Nullable Cells lastGoal;

    Fields(Header header, ReadOptions options, Notes notes) {
        this.header = header;
        this.options = options;
        this.notes = notes;
    }

    /** Throws {@link InputException} if the header does not tell which column is to be graded. */
    Entry entry(List<String> row, int line) {
        values = row;
        if (rows++ == 0 && options.columns().graded()) {
            announceColumns(line);
        }
        Position position = notes.at(line);
        Rules rules = Rules.NONE;
        try {
            for (Map.Entry<Rules.Key, Integer> rule : header.rules.entrySet()) {
                String value = value(rule.getValue());
                rules = value.isEmpty() ? rules : rule.getKey().read(value, rules);
            }
            return puzzle(position, extras(rules));
        } catch (InputException e) {
            return bad(position, String.valueOf(e.getMessage()));
        }
    }

    /** The error of the row that was last read. */
    Entry bad(Position position, String cause) {
        boolean withGoal = header.goalCells != null || !value(Key.GOAL).isEmpty();
        return new Entry.Bad(null, position, cause, withGoal ? 2 : 1, false, extras(Rules.NONE));
    }

    private Entry puzzle(Position position, Extras extras) {
        for (Key key : List.of(Key.ID, Key.START, Key.GOAL)) {
            if (header.keys.lastIndexOf(key) != header.column(key)) {
                throw new InputException(quoted(List.of(header.column(key), header.keys.lastIndexOf(key)))
                        + " mean the same, so rename one");
            }
        }
        String start = header.startCells != null ? header.startCells.text(values) : value(header.start);
        // In a table of answers, the column 'puzzle' may only number them.
        boolean numbered = header.column(Key.START) < 0 && Tokens.number(start) >= 0 && !Words.holdsBoard(start);
        if (start.isEmpty()
                && value(Key.STATUS).equals("invalid")
                && !value(Key.MESSAGE).isEmpty()) {
            return bad(new Position(null, 0), value(Key.MESSAGE)); // It names the place in the first input.
        } else if (extras.answer() != null && (!header.hasBoard() || numbered)) {
            return new Entry.Answer(position, extras);
        } else if (start.isEmpty()) {
            throw new InputException("there is no board under 'board' or 'start'");
        }
        ReadOptions own = options.apart(ReadOptions.Pace.WHOLE, options.size())
                .with(options.rules().over(extras.rules()));
        Entry.Found found = BoardReader.single(start, own, shape());
        requireSize(found.board().size());
        if (rows <= ROWS_EXAMINED) {
            noteUnusedBoards(found.board(), own, position);
        }
        String goal = header.goalCells != null ? header.goalCells.text(values) : value(Key.GOAL);
        return new Entry.Found(
                null, position, found.board(), goal.isEmpty() ? found.goal() : goal(goal, found.board(), own), extras);
    }

    private Cells goal(String text, Cells start, ReadOptions own) {
        if (Goals.isName(text)) {
            return Goals.named(text, start, own.rules());
        }
        if (lastGoal == null
                || !text.equals(lastGoalKey)
                || own.rules().labels()
                || lastGoal.board() == null
                || !lastGoal.size().equals(start.size())) {
            Entry.Found goal = BoardReader.single(text, own.apart(own.pace(), null), start.size());
            if (goal.goal() != null) {
                throw new InputException("a goal cannot have a goal of its own");
            }
            lastGoalKey = text;
            lastGoal = goal.board();
        }
        return lastGoal;
    }

    private Extras extras(Rules rules) {
        int column = header.column(Key.ID);
        String name = value(header.name).isEmpty() ? null : value(header.name);
        String puzzle = header.puzzle < 0 ? null : value(header.puzzle);
        // A grade must say whose it is, so the name stands in for an id that is not there.
        String id = !value(column).isEmpty() ? values.get(column) : puzzle != null && !puzzle.isEmpty() ? puzzle : name;
        List<String> kept = new ArrayList<>();
        for (int each : header.kept) {
            kept.add(each >= 0 && each < values.size() ? values.get(each) : "");
        }
        return new Extras(id, name, answer(), puzzle, kept, rules);
    }

    private @Nullable String answer() {
        String answer = header.answers.isEmpty() ? null : value(header.answers.get(0));
        boolean ours = options.columns().graded() && options.columns().answers() == null;
        return ours && (answer == null || answer.isEmpty()) && value(Key.STATUS).equals("unsolvable")
                ? "unsolvable"
                : answer;
    }

    private void announceColumns(int line) {
        if (header.answers.size() > 1) {
            throw new InputException(notes.at(line)
                    .before("the answers may be under " + quoted(header.answers) + "; name one with --answers"));
        } else if (header.answers.isEmpty()) {
            return;
        } else if (options.columns().keyed() && header.puzzle < 0) {
            throw new InputException(notes.at(line)
                    .before("--key needs each answer's puzzle under 'id', or a header with the word 'puzzle'"));
        }
        notes.once(
                0,
                "grading the answers under " + quoted(header.answers)
                        + (header.puzzle < 0 ? "" : ", to the puzzles named under " + quoted(List.of(header.puzzle))));
    }

    private String quoted(List<Integer> columns) {
        return columns.stream()
                .map(column -> InputException.quote(header.names.get(column)))
                .collect(Collectors.joining(" and "));
    }

    private @Nullable Size shape() {
        String[] sides = value(Key.SIZE).isEmpty()
                ? new String[0]
                : Key.plain(value(Key.SIZE)).split("[x×]", -1);
        return sides.length == 2
                ? Judge.size(Tokens.number(sides[0].strip()), Tokens.number(sides[1].strip()))
                : Judge.size(Tokens.number(value(Key.WIDTH)), Tokens.number(value(Key.HEIGHT)));
    }

    /** A lone number may be the side, the cells, or the tiles as in "8-puzzle". */
    private void requireSize(Size size) {
        Size shape = shape();
        int number = Tokens.number(value(Key.SIZE));
        boolean agrees = shape != null
                ? shape.cells() == size.cells() && (shape.width() == size.width() || shape.width() == size.height())
                : number < 0 || number == size.width() || number == size.cells() || number == size.cells() - 1;
        if (!agrees) {
            throw new InputException(
                    "the board is " + size + ", but its size is given as " + (shape != null ? shape : number));
        }
    }

    /** A field that holds the same tiles as the start may be the goal, under a name that we do not know. */
    private void noteUnusedBoards(Cells start, ReadOptions own, Position position) {
        int cells = start.size().cells();
        for (int column = 0; column < header.keys.size(); column++) {
            String value = value(column);
            boolean unused = column != header.start
                    && (header.keys.get(column) == Key.OTHER || header.keys.get(column) == Key.LIKELY_START)
                    && !header.answers.contains(column)
                    && !header.kept.contains(column);
            List<Entry> entries = unused && value.length() >= cells && value.length() <= 20 * cells
                    ? BoardReader.entries(value, own, start.size())
                    : List.of();
            if (entries.size() == 1
                    && entries.get(0) instanceof Entry.Found found
                    && sorted(found.board()).equals(sorted(start))) {
                notes.once(
                        position.line(),
                        quoted(List.of(column)) + " holds a board, but is not read; call it 'goal' if it is the goal");
            }
        }
    }

    private static List<String> sorted(Cells board) {
        return board.labels().stream().sorted().toList();
    }

    private String value(Key key) {
        return value(header.column(key));
    }

    private String value(int column) {
        return column >= 0 && column < values.size() ? values.get(column).strip() : "";
    }
}
