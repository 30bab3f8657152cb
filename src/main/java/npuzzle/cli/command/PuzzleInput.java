package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.conflicts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Size;
import npuzzle.cli.options.Option;
import npuzzle.cli.options.Rule;
import npuzzle.cli.terminal.Keyboard;
import npuzzle.input.Answers;
import npuzzle.input.Columns;
import npuzzle.input.Entry;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.InputFormat;
import npuzzle.input.OnePuzzle;
import npuzzle.input.Pairing;
import npuzzle.input.ReadOptions;
import npuzzle.input.ReadOptions.Pace;
import npuzzle.input.Rules;
import npuzzle.input.Sources;
import npuzzle.input.Task;
import npuzzle.notation.MoveText;
import org.jspecify.annotations.Nullable;

/** Reads the puzzles and the moves that a call names. */
record PuzzleInput(Invocation call) {
    /** The rule among the options that say how a path is counted. */
    static final Rule COUNTING_RULE =
            conflicts(COST, METRIC.is(Metric.MULTI)).advising("a push moves several tiles at once");

    /** Whether a person at the terminal types the boards. */
    boolean typed() {
        return !call.has(INPUTS) && call.terminal().typed();
    }

    /** A start and perhaps a goal. */
    Task.Valid one() throws IOException {
        return one(call.find(GOAL).orElse(null), new OnePuzzle(), Prompt::askToSolve);
    }

    /** The same for a command that has no use for a goal, so that nobody is asked for one. */
    Task.Valid start() throws IOException {
        OnePuzzle puzzle = new OnePuzzle();
        Task.Valid task = one(typed() ? Goal.STANDARD.toString() : null, puzzle, Prompt::ask);
        Command.require(!puzzle.hasSecondBoard(), "the input holds a second board, but the moves are played on one");
        return task;
    }

    /** Every puzzle, as soon as it has been read. */
    void each(Consumer<Task> tasks) {
        ReadOptions options = options(Pace.STREAM, new Columns(false, null, false, call.get(KEEP)));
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

    /** Every answer with its puzzle. */
    void eachAnswer(Consumer<Task> tasks) {
        Columns columns = new Columns(true, call.find(ANSWERS).orElse(null), call.has(KEY), call.get(KEEP));
        ReadOptions options = options(Pace.STREAM, columns);
        Goals goals = goals(options);
        Answers answers = new Answers(
                goals,
                call.has(KEY) ? key(options, goals) : null,
                call.get(INPUTS).size() > 1,
                tasks);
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
        return goals(options(Pace.WHOLE, Columns.NONE)).fromStandard(size);
    }

    /** The text of an option that takes moves, or of the file that it names after {@code @}. */
    String moves(Option<String> option) {
        return MoveText.of(call.get(option), call.get(ENCODING));
    }

    private Task.Valid one(@Nullable String goal, OnePuzzle puzzle, BiFunction<Prompt, Goals, Task.Valid> dialogue)
            throws IOException {
        ReadOptions options = options(Pace.WHOLE, Columns.NONE);
        Goals goals = Goals.parse(goal, options);
        if (typed()) {
            try (Keyboard keyboard = Keyboard.of(call.terminal())) {
                return dialogue.apply(new Prompt(keyboard, call.terminal().err(), options), goals);
            }
        }
        read(options, puzzle);
        return puzzle.task(goals);
    }

    /** The puzzles of {@code --key}, by their ids. */
    private Map<String, Task> key(ReadOptions options, Goals goals) {
        Map<String, Task> puzzles = new HashMap<>();
        Pairing pairing = new Pairing(goals, false, task -> {
            if (puzzles.put(task.id().strip(), task) != null) {
                throw new InputException("--key has two puzzles with the id " + InputException.quote(task.id()));
            }
        });
        Sources.read(
                List.of(call.get(KEY).getPath()),
                call.terminal().in(),
                new ReadOptions(
                        options.size(),
                        InputFormat.AUTO,
                        options.encoding(),
                        Pace.WHOLE,
                        options.rules(),
                        new Columns(false, null, true, List.of()),
                        call::note),
                pairing);
        pairing.finish();
        return puzzles;
    }

    private void read(ReadOptions options, Consumer<Entry> entries) {
        Sources.read(call.get(INPUTS), call.terminal().in(), options, entries);
    }

    private Goals goals(ReadOptions options) {
        return Goals.parse(call.find(GOAL).orElse(null), options);
    }

    private ReadOptions options(Pace pace, Columns columns) {
        Rules rules = new Rules(
                call.find(METRIC).orElse(null),
                call.find(COST).orElse(null),
                call.find(NOTATION).orElse(null),
                call.has(LABELS),
                call.find(BLANK).orElse(null));
        return new ReadOptions(
                call.find(SIZE).orElse(null),
                call.get(INPUT_FORMAT),
                call.get(ENCODING),
                pace,
                rules,
                columns,
                call::note);
    }
}
