package npuzzle.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.cli.options.Suggestions;
import npuzzle.cli.terminal.Keyboard;
import npuzzle.cli.terminal.Messages;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.OnePuzzle;
import npuzzle.input.ReadOptions;
import npuzzle.input.Task;
import npuzzle.input.TypedBoard;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.NumberJudge;
import org.jspecify.annotations.Nullable;

/** Asks a person for a start and a goal. A mistake is explained, and its row or its board is asked for again. */
public final class Prompt {
    /** The person has asked to end the program. */
    public static final class Quit extends RuntimeException {}

    /** Drops the rows that were typed so far. */
    private static final class StartOver extends RuntimeException {}

    /** The draft is an answer that is there already, to be kept or edited. */
    private record Question(String text, String draft) {}

    private static final String HELP = """
        Type a board a row a line, or on one line with a slash after each row:
          2 8 3/1 6 4/7 0 5
        A goal is another board, or one of these names:
          %s
        An empty line starts the board over, and quit ends the program.
        """;

    private final Keyboard keyboard;
    private final Messages err;
    private final ReadOptions options;
    private boolean ended;

    /** Once it has been typed. */
    private Entry.@Nullable Found start;

    Prompt(Keyboard keyboard, Messages err, ReadOptions options) {
        this.keyboard = keyboard;
        this.err = err;
        this.options = options;
    }

    Task.Valid ask(Goals goals) {
        String blank = Objects.requireNonNullElse(options.rules().blank(), "0");
        return ask(
                goals,
                new Question(
                        "Start board, a row a line or all on one, with " + blank + " for the blank (or help, quit):",
                        ""),
                new Question("Goal board, or its name, or Enter for the standard one:", ""));
    }

    /** An unsolvable puzzle is offered for editing, until it is solvable or is left as it is. */
    Task.Valid askToSolve(Goals goals) {
        Task.Valid task = ask(goals);
        for (String offered = "";
                !ended
                        && !task.problem().solvable()
                        && !offered.equals(task.problem().toString()); ) {
            Problem problem = task.problem();
            offered = problem.toString();
            err.note("no moves lead to this goal, so most likely a tile is mistyped");
            task = ask(
                    goals,
                    new Question("Start board to edit, or Enter to keep it:", problem.text(problem.start())),
                    new Question("Goal board to edit, or Enter to keep it:", problem.goalText()));
        }
        return task;
    }

    private Task.Valid ask(Goals goals, Question forStart, Question forGoal) {
        start = null;
        List<Entry> boards = new ArrayList<>(boards(forStart));
        if (boards.size() == 1 && boards.get(0) instanceof Entry.Found only && only.goal() == null && !goals.chosen()) {
            start = only;
            boards.addAll(boards(forGoal));
        }
        OnePuzzle puzzle = new OnePuzzle();
        boards.forEach(puzzle);
        err.prompt("\n");
        return puzzle.task(goals);
    }

    private List<Entry> boards(Question question) {
        while (true) {
            err.prompt(ended ? "" : question.text() + "\n");
            try {
                return answer(question.draft());
            } catch (StartOver again) {
                // The question is put again.
            }
        }
    }

    /** Reads typed lines until they give a board. After a start, an empty line gives none. */
    private List<Entry> answer(String draft) {
        String line = line(draft);
        if (start != null && (line == null || line.isBlank())) {
            return List.of();
        } else if (start != null && line != null && Goals.isName(line)) {
            Cells goal = Goals.named(line, start.board(), options.rules());
            return List.of(new Entry.Found("", start.position(), goal, null, Extras.NONE));
        }
        TypedBoard board = new TypedBoard(options.apart(ReadOptions.Pace.TYPED, size()));
        for (boolean refused = false; line != null && (!line.isBlank() || board.isEmpty()); ) {
            if (!line.isBlank()) {
                board.add(line);
                String fault = board.faultOfLastRow();
                refused = fault != null;
                if (refused) {
                    err.note(fault + "; type that row again, or an empty line to start over");
                    board.removeLastRow();
                } else if (board.isFinished()) {
                    break;
                }
            }
            line = line("");
            if (refused && line != null && line.isBlank()) {
                throw new StartOver();
            }
        }
        Command.require(!board.isEmpty(), "the input ended before a board");
        for (Entry entry : board.entries()) {
            if (entry instanceof Entry.Bad bad) {
                throw mistake(bad.cause());
            }
        }
        if (board.entries().isEmpty()) {
            throw mistake("that is no board; one looks like 2 8 3/1 6 4/7 0 5");
        }
        return board.entries();
    }

    /** The next line, unless it is words. Those are obeyed or refused. */
    private @Nullable String line(String draft) {
        String line;
        try {
            line = ended ? null : keyboard.readLine("> ", draft);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ended = line == null;
        line = ended && !draft.isEmpty() ? draft : line;
        String typed = line == null ? "" : line.strip();
        String word = typed.toLowerCase(Locale.ROOT);
        if (word.equals("quit") || word.equals("exit")) {
            throw new Quit();
        } else if (word.equals("help") || word.equals("?")) {
            err.prompt(HELP.formatted(String.join(", ", Goals.names())));
            throw new StartOver();
        } else if (isWords(word) && !(start != null && Goals.isName(word))) {
            // A row of labels is words too, but it is no wider than the start.
            String hint = start == null || word.length() <= start.board().size().width()
                    ? ""
                    : Suggestions.hint(word, Goals.names());
            if (!hint.isEmpty()) {
                throw mistake(InputException.quote(word) + " is no goal" + hint);
            } else if (!options.rules().labels()) {
                throw mistake(InputException.quote(typed) + " is no board; one looks like 2 8 3/1 6 4/7 0 5"
                        + (typed.matches(".*[ /].*") ? NumberJudge.USE_LABELS : ""));
            }
        }
        return line;
    }

    private StartOver mistake(String cause) {
        err.note(cause);
        return new StartOver();
    }

    private @Nullable Size size() {
        return start != null ? start.board().size() : options.size();
    }

    private static boolean isWords(String line) {
        return line.chars().noneMatch(Character::isDigit)
                && line.chars().filter(Character::isLetter).count() > 1
                && !line.startsWith("\\");
    }
}
