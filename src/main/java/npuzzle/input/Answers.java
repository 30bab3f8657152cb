package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns entries into puzzles to be graded. An answer without a board is to the start, and perhaps the goal, that the
 * input begins with. Any other entry is a puzzle of its own, as under {@link Pairing}.
 */
public final class Answers implements Consumer<Entry> {
    private final Goals goals;
    private final Consumer<Task> tasks;
    private final Pairing others;

    /** The boards that the input begins with, while they may be the puzzle of the answers. */
    private final List<Entry> opening = new ArrayList<>();

    private Task.@Nullable Valid shared;
    private boolean opened;

    public Answers(Goals goals, Consumer<Task> tasks) {
        this.goals = goals;
        this.tasks = tasks;
        others = new Pairing(goals, false, tasks);
    }

    /** Throws {@link InputException} at the first answer if the boards before it are not one puzzle. */
    @Override
    public void accept(Entry entry) {
        boolean unanswered =
                entry instanceof Entry.Found found && found.extras().moves() == null;
        if (!opened && opening.size() < 2 && (unanswered || entry instanceof Entry.Bad)) {
            opening.add(entry);
            return;
        }
        if (entry instanceof Entry.Answer && !opening.isEmpty()) {
            OnePuzzle puzzle = new OnePuzzle();
            opening.forEach(puzzle);
            opening.clear();
            shared = puzzle.puzzle(goals);
        }
        finish();
        if (entry instanceof Entry.Answer answer && shared != null) {
            tasks.accept(shared.answeredBy(others.nextId(answer), answer));
        } else {
            others.accept(entry);
        }
    }

    public void finish() {
        opened = true;
        opening.forEach(others);
        opening.clear();
    }
}
