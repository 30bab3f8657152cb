package npuzzle.input;

import java.util.Locale;
import java.util.function.Consumer;
import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** Turns a stream of boards into puzzles, each board a start or, in pairs, a start and then its goal. */
public final class Pairing implements Consumer<Entry> {
    private final Goals goals;
    private final boolean pairs;
    private final Consumer<Task> tasks;
    private @Nullable Entry waiting;
    private long position;

    public Pairing(Goals goals, boolean pairs, Consumer<Task> tasks) {
        this.goals = goals;
        this.pairs = pairs;
        this.tasks = tasks;
    }

    @Override
    public void accept(Entry entry) {
        Entry first = waiting;
        waiting = null;
        if (entry instanceof Entry.Found found && found.goal() != null) {
            if (first != null) {
                unpaired(first);
            }
            tasks.accept(task(found, found.goal(), goals, ++position));
        } else if (first != null) {
            tasks.accept(pair(first, entry, goals, ++position));
        } else if (pairs) {
            waiting = entry;
        } else if (entry instanceof Entry.Found found && found.role() != Role.GOAL) {
            tasks.accept(task(found, null, goals, ++position));
        } else {
            tasks.accept(invalid(
                    entry,
                    entry instanceof Entry.Answer
                            ? "there is no board under 'board' or 'start', and none is given before the answers"
                            : "this board is titled as a goal; --pairs reads starts and goals in turn",
                    ++position));
        }
    }

    String nextId(Entry entry) {
        return id(entry, ++position);
    }

    public void finish() {
        if (waiting != null) {
            unpaired(waiting);
        }
    }

    private void unpaired(Entry entry) {
        tasks.accept(invalid(entry, "--pairs needs a second board after this one", ++position));
    }

    /** Two boards as a start and a goal, in the order that their titles say. */
    static Task pair(Entry one, Entry other, Goals goals, long position) {
        if (!(one instanceof Entry.Found first) || !(other instanceof Entry.Found second)) {
            return invalid(one instanceof Entry.Bad ? one : other, "", position);
        }
        if (first.role() == second.role() && first.role() != Role.UNSAID) {
            return invalid(
                    second,
                    "both boards are titled as the " + first.role().name().toLowerCase(Locale.ROOT),
                    position);
        }
        boolean goalFirst = first.role() == Role.GOAL || second.role() == Role.START;
        return goalFirst ? task(second, first.board(), goals, position) : task(first, second.board(), goals, position);
    }

    static Task task(Entry.Found start, @Nullable Cells ownGoal, Goals goals, long position) {
        try {
            return goals.puzzle(id(start, position), start, ownGoal);
        } catch (InputException e) {
            return invalid(start, String.valueOf(e.getMessage()), position);
        }
    }

    /** A bad entry keeps its own cause. */
    private static Task invalid(Entry entry, String cause, long position) {
        String message = entry instanceof Entry.Bad bad
                ? bad.message()
                : entry.position().before(cause);
        return new Task.Invalid(
                id(entry, position),
                entry.position().source(),
                message,
                entry.extras().author());
    }

    private static String id(Entry entry, long position) {
        String name = entry.name();
        return name != null ? name : Long.toString(position);
    }
}
