package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.input.tiles.Cells;

/**
 * Collects the one puzzle of an input: a start, and perhaps a goal. It throws {@link InputException} at the first
 * fault.
 */
public final class OnePuzzle implements Consumer<Entry> {
    private final List<Entry.Found> boards = new ArrayList<>();

    @Override
    public void accept(Entry entry) {
        if (entry instanceof Entry.Bad bad) {
            throw new InputException(bad.message());
        }
        boards.add((Entry.Found) entry);
        if (boards.size() > 2
                || (boards.size() == 2
                        && (boards.get(0).goal() != null || boards.get(1).goal() != null))) {
            throw new InputException(entry.position()
                    .before("this is more than one start and one goal; npuzzle batch solves many puzzles"));
        }
    }

    public Task.Valid puzzle(Goals goals) {
        Entry.Found first = boards.get(0);
        Cells ownGoal = first.goal();
        if (goals.chosen() && (boards.size() == 2 || ownGoal != null)) {
            throw new InputException("there are two goals: one in the input and one after --goal");
        }
        if (boards.size() == 1 && first.role() == Role.GOAL) {
            throw new InputException(first.position().before("the only board is titled as a goal; give a start too"));
        }
        Task task = boards.size() == 2
                ? Pairing.pair(first, boards.get(1), goals, 1)
                : Pairing.task(first, ownGoal, goals, 1);
        if (task instanceof Task.Invalid invalid) {
            throw new InputException(invalid.message());
        }
        return (Task.Valid) task;
    }
}
