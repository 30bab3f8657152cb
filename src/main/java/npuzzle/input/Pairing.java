package npuzzle.input;

import java.util.function.Consumer;
import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** Turns a stream of boards into puzzles, each board a start or, in pairs, a start and then its goal. */
public final class Pairing implements Consumer<Entry> {
    private static final String USE_PAIRS = "this board is marked as a goal; --pairs reads starts and goals in turn";

    private final Goals goals;
    private final boolean pairs;
    private final Consumer<Task> tasks;
    private long position;

    /** In pairs, the first of two. Otherwise a goal that no start has followed yet. */
    private @Nullable Entry waiting;

    /** The board that is marked as the goal of the starts after it. */
    private @Nullable Entry sharedGoal;

    private boolean lost;

    public Pairing(Goals goals, boolean pairs, Consumer<Task> tasks) {
        this.goals = goals;
        this.pairs = pairs;
        this.tasks = tasks;
    }

    @Override
    public void accept(Entry entry) {
        if (lost) {
            return;
        } else if (entry instanceof Entry.Answer) {
            refuse(entry, "there is no board under 'board' or 'start', and none is given before the answers");
        } else if (pairs) {
            pair(entry);
        } else if (entry instanceof Entry.Found found && found.goal() != null) {
            tasks.accept(task(found, found.goal(), goals, ++position));
        } else if (Role.marked(entry.title()) == Role.GOAL) {
            shareGoal(entry);
        } else {
            start(entry);
        }
    }

    public void finish() {
        if (waiting != null) {
            refuse(waiting, pairs ? "--pairs needs a second board after this one" : "no start follows this goal");
        }
        waiting = null;
    }

    private void shareGoal(Entry goal) {
        if (position > 0 && sharedGoal == null) {
            refuse(goal, USE_PAIRS);
        } else if (goals.chosen()) {
            refuse(goal, "there are two goals: this one, and the one after --goal");
        } else {
            finish();
            sharedGoal = goal;
            waiting = goal;
        }
    }

    private void start(Entry start) {
        waiting = null;
        if (!(start instanceof Entry.Found found)) {
            refuse(start, "");
        } else if (sharedGoal instanceof Entry.Bad bad) {
            refuse(start, "its goal cannot be read: " + bad.message());
        } else if (position == 0 && sharedGoal == null && Role.hintsAtGoal(start.title())) {
            refuse(start, Role.askForMarks(start.title()));
        } else {
            tasks.accept(task(found, sharedGoal instanceof Entry.Found goal ? goal.board() : null, goals, ++position));
        }
    }

    private void pair(Entry entry) {
        int boards = entry instanceof Entry.Bad bad ? bad.boards() : ((Entry.Found) entry).goal() == null ? 1 : 2;
        if (boards == 1 && waiting == null) {
            waiting = entry;
        } else if (boards == 1 && waiting != null) {
            tasks.accept(pair(waiting, entry, goals, ++position));
            waiting = null;
        } else if (entry instanceof Entry.Bad bad && (boards == Entry.Bad.UNKNOWN || waiting != null)) {
            lost = true;
            waiting = null;
            String cause = bad.cause() + "; it is not clear which boards pair up after this, so they are not read";
            refuse(new Entry.Bad(bad.title(), bad.position(), cause, boards, false, bad.extras()), "");
        } else {
            finish();
            tasks.accept(
                    entry instanceof Entry.Found found
                            ? task(found, found.goal(), goals, ++position)
                            : invalid(entry, "", ++position));
        }
    }

    /** Two boards as a start and a goal, in the order that their titles say. */
    static Task pair(Entry one, Entry other, Goals goals, long position) {
        if (!(one instanceof Entry.Found first) || !(other instanceof Entry.Found second)) {
            return invalid(one instanceof Entry.Bad ? one : other, "", position);
        }
        try {
            return Role.isGoalFirst(first.title(), second.title())
                    ? task(second, first.board(), goals, position)
                    : task(first, second.board(), goals, position);
        } catch (InputException e) {
            return invalid(first, String.valueOf(e.getMessage()), position);
        }
    }

    static Task task(Entry.Found start, @Nullable Cells ownGoal, Goals goals, long position) {
        try {
            return goals.task(id(start, position), start, ownGoal);
        } catch (InputException e) {
            return invalid(start, String.valueOf(e.getMessage()), position);
        }
    }

    /** A bad entry keeps its own cause. */
    static Task invalid(Entry entry, String cause, long position) {
        String message = entry instanceof Entry.Bad bad
                ? bad.message()
                : entry.position().before(cause);
        return new Task.Invalid(id(entry, position), entry.position().source(), message, entry.extras());
    }

    static String id(Entry entry, long position) {
        String name =
                Role.isName(entry.title()) ? entry.title() : entry.extras().id();
        return name.isEmpty() ? Long.toString(position) : name;
    }

    private void refuse(Entry entry, String cause) {
        tasks.accept(invalid(entry, cause, ++position));
    }
}
