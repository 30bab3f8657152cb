package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each answer its puzzle: the board in its own row, the one that it names in a key, or the one that the input
 * begins with. It throws {@link InputException} if the input as a whole is not what the user can have meant.
 */
public final class Answers implements Consumer<Entry> {
    public static final String NONE =
            "give the moves with --moves, or JSON or a table with a column 'moves', 'answer' or 'solution', or one that"
                    + " --answers names";

    private static final String USE_KEY =
            "the boards before these answers are not one puzzle; if each answer has its own, name their file with --key";

    /** Entries are held back while later ones may show that the call is a mistake. No class is larger than this. */
    private static final int MOST_HELD = 10_000;

    private final Goals goals;
    private final @Nullable Map<String, Task> key;
    private final boolean severalInputs;
    private final Consumer<Task> tasks;
    private final List<Entry> held = new ArrayList<>();
    private Task.@Nullable Valid shared;
    private boolean answered;
    private long position;

    /** @param key the puzzles by their ids, if the answers name them */
    public Answers(Goals goals, @Nullable Map<String, Task> key, boolean severalInputs, Consumer<Task> tasks) {
        this.goals = goals;
        this.key = key;
        this.severalInputs = severalInputs;
        this.tasks = tasks;
    }

    @Override
    public void accept(Entry entry) {
        if (entry instanceof Entry.Answer && key == null && shared == null) {
            shared = sharedPuzzle(entry);
        }
        if (entry instanceof Entry.Found
                && entry.extras().answer() != null
                && !answered
                && held.stream().anyMatch(Answers::isText)) {
            throw new InputException(
                    entry.position().before("these answers have boards of their own, so give none before them"));
        }
        held.add(entry);
        answered |= entry.extras().answer() != null;
        if (entry instanceof Entry.Answer || (answered && !severalInputs) || held.size() + position > MOST_HELD) {
            release();
        }
    }

    public void finish() {
        if (!answered) {
            // An error that belongs to no answer, such as an empty file, is the more useful message.
            throw new InputException(held.stream()
                    .filter(Entry.Bad.class::isInstance)
                    .map(bad -> ((Entry.Bad) bad).message() + "; " + NONE)
                    .findFirst()
                    .orElse(NONE));
        }
        release();
    }

    private Task.Valid sharedPuzzle(Entry answer) {
        if (held.isEmpty() && position == 0) {
            throw new InputException(answer.position()
                    .before("these answers have no puzzle; give it before them, in a column 'board', or with --key"));
        }
        // Two boards in free text are a start and a goal, but two rows of a table are two puzzles.
        boolean table = held.size() == 2 && held.get(1) instanceof Entry.Found && !isText(held.get(1));
        if (answered || position > 0 || held.size() > 2 || table) {
            throw new InputException(answer.position().before(USE_KEY));
        }
        OnePuzzle puzzle = new OnePuzzle();
        held.forEach(puzzle);
        held.clear();
        return puzzle.task(goals);
    }

    private static boolean isText(Entry entry) {
        return entry instanceof Entry.Found && entry.extras().equals(Extras.NONE);
    }

    private void release() {
        held.forEach(entry -> tasks.accept(task(entry, ++position)));
        held.clear();
    }

    private Task task(Entry entry, long place) {
        if (entry instanceof Entry.Found found && key == null) {
            return Pairing.task(found, found.goal(), goals, place);
        } else if (!(entry instanceof Entry.Answer)) {
            return Pairing.invalid(entry, "with --key, the input is a table of answers, and this is a board", place);
        }
        String id = entry.extras().puzzle();
        Task puzzle = key == null ? shared : key.get(id);
        if (!(puzzle instanceof Task.Valid valid)) {
            return Pairing.invalid(
                    entry,
                    puzzle instanceof Task.Invalid invalid
                            ? "its puzzle cannot be read: " + invalid.message()
                            : "the key has no puzzle " + InputException.quote(id),
                    place);
        }
        // Only the notation is the answer's own. The other rules are the puzzle's.
        Rules rules = valid.rules()
                .inNotation(goals.options().over(entry.extras().rules()).notation());
        return new Task.Valid(
                Pairing.id(entry, place), entry.position().source(), valid.problem(), rules, entry.extras());
    }
}
