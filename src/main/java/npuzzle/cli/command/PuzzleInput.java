package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.conflicts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.cli.options.Option;
import npuzzle.cli.options.Rule;
import npuzzle.cli.terminal.Keyboard;
import npuzzle.feedback.BadRequest;
import npuzzle.input.Answers;
import npuzzle.input.CellRules;
import npuzzle.input.Entry;
import npuzzle.input.Goals;
import npuzzle.input.OnePuzzle;
import npuzzle.input.Pairing;
import npuzzle.input.ReadOptions;
import npuzzle.input.Sources;
import npuzzle.input.Task;
import npuzzle.notation.MoveText;
import npuzzle.notation.PathReader;
import org.jspecify.annotations.Nullable;

/** Reads the puzzles and the moves that a call names, and gives each puzzle its rules. */
record PuzzleInput(Invocation call) {
    /** The rule among the options that say how a path is counted. */
    static final Rule COUNTING_RULE =
            conflicts(COST, METRIC.is(Metric.MULTI)).advising("a push moves several tiles at once");

    /** The one place where a problem is put together. An option wins over what the puzzle's own record says. */
    Problem problem(Task.Valid task) {
        Problem problem = task.loose() == null ? Problem.of(task.puzzle()) : Problem.of(task.loose());
        if (!call.has(COST)) {
            return problem.withMetric(call.find(METRIC)
                    .orElse(Objects.requireNonNullElse(task.extras().metric(), Metric.SINGLE)));
        }
        try {
            return problem.withCosts(call.get(COST));
        } catch (IllegalArgumentException otherTiles) {
            throw BadRequest.verbatim("--cost: " + otherTiles.getMessage());
        }
    }

    /** Whether a person at the terminal types the boards. */
    boolean typed() {
        return !call.has(INPUTS) && call.terminal().typed();
    }

    /** A start and perhaps a goal. */
    Task.Valid one() throws IOException {
        return one(call.find(GOAL).orElse(null));
    }

    /** The same for a command that has no use for a goal, so that nobody is asked for one. */
    Task.Valid start() throws IOException {
        return one(typed() ? Goal.STANDARD.toString() : null);
    }

    /** Every puzzle, as soon as it has been read. */
    void each(Consumer<Task> tasks) {
        ReadOptions options = options(call.has(PAIRS) ? ReadOptions.Purpose.PAIRS : ReadOptions.Purpose.STARTS);
        Pairing pairing = new Pairing(goals(options), call.has(PAIRS), tasks);
        if (typed()) {
            call.terminal().err().prompt("Type boards, one a line. Ctrl-D ends the input.\n");
        }
        List<Entry> first = new ArrayList<>();
        read(options, entry -> {
            if (first.size() < 3) {
                first.add(entry);
            }
            pairing.accept(entry);
        });
        pairing.finish();
        boolean twoBoards = first.size() == 2
                && first.stream().allMatch(entry -> entry instanceof Entry.Found found && found.goal() == null);
        if (twoBoards && call.get(INPUTS).size() >= 2 && !call.has(GOAL) && !call.has(PAIRS)) {
            call.note(
                    "the two boards are read as two puzzles, each with the standard goal; if the second is the goal of"
                            + " the first, add --pairs");
        }
    }

    /** Every answer with its puzzle. That may be one which comes before a table of answers. */
    void eachAnswer(Consumer<Task> tasks) {
        ReadOptions options = options(ReadOptions.Purpose.ANSWERS);
        Answers answers = new Answers(goals(options), tasks);
        read(options, answers);
        answers.finish();
    }

    /** The exact goal of a command that reads no start. One that is given as a board brings its own size. */
    Board goal(Size size) {
        return goals(ReadOptions.of(call.has(SOLVED) ? size : call.find(SIZE).orElse(null), call::note))
                .of(size);
    }

    /** A goal that may be partial, as the puzzle that leads there from the standard board. */
    Task.Valid fromStandard(Size size) {
        return goals(options(ReadOptions.Purpose.ONE)).fromStandard(size);
    }

    /** The text of an option that takes moves, or of the file that it names after {@code @}. */
    String moves(Option<String> option) {
        return MoveText.of(call.get(option), call.get(ENCODING));
    }

    PathReader pathReader(String origin, Task.Valid task, Consumer<String> notes) {
        return new PathReader(origin, problem(task), task.labelled(), call.get(NOTATION), notes);
    }

    private Task.Valid one(@Nullable String goal) throws IOException {
        ReadOptions options = options(ReadOptions.Purpose.ONE);
        Goals goals = Goals.parse(goal, options);
        if (typed()) {
            try (Keyboard keyboard = Keyboard.of(call.terminal())) {
                return new Prompt(keyboard, call.terminal().err(), options).ask(goals);
            }
        }
        OnePuzzle puzzle = new OnePuzzle();
        read(options, puzzle);
        return puzzle.puzzle(goals);
    }

    private void read(ReadOptions options, Consumer<Entry> entries) {
        Sources.read(call.get(INPUTS), call.terminal().in(), options, entries);
    }

    private Goals goals(ReadOptions options) {
        return Goals.parse(call.find(GOAL).orElse(null), options);
    }

    private ReadOptions options(ReadOptions.Purpose purpose) {
        CellRules rules = new CellRules(true, call.has(LABELS), call.find(BLANK).orElse(null));
        return new ReadOptions(
                call.find(SIZE).orElse(null), call.get(INPUT_FORMAT), call.get(ENCODING), purpose, rules, call::note);
    }
}
