package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Collects the one puzzle of an input: a start, and perhaps a goal. It throws {@link InputException} at the first
 * fault.
 */
public final class OnePuzzle implements Consumer<Entry> {
    private final List<Entry.Found> boards = new ArrayList<>();
    private int count;

    @Override
    public void accept(Entry entry) {
        if (entry instanceof Entry.Bad bad) {
            throw new InputException(bad.message());
        }
        Entry.Found found = (Entry.Found) entry;
        boards.add(found);
        count += found.goal() == null ? 1 : 2;
        if (count > 2) {
            throw new InputException(entry.position()
                    .before("this is more than one start and one goal; npuzzle batch solves many puzzles"));
        }
    }

    /** Whether a board follows the start, other than a goal that the start carries. */
    public boolean hasSecondBoard() {
        return boards.size() == 2;
    }

    public Task.Valid task(Goals goals) {
        Entry.Found first = boards.get(0);
        if (goals.chosen() && count == 2) {
            throw new InputException("there are two goals: one in the input and one after --goal");
        } else if (count == 1 && Role.marked(first.title()) == Role.GOAL) {
            throw new InputException(first.position().before("the only board is marked as a goal; give a start too"));
        }
        Task task = boards.size() == 2
                ? Pairing.pair(first, boards.get(1), goals, 1)
                : Pairing.task(first, first.goal(), goals, 1);
        if (task instanceof Task.Invalid invalid) {
            throw new InputException(invalid.message());
        }
        return (Task.Valid) task;
    }
}
