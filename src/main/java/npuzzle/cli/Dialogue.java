package npuzzle.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.Lookahead;
import npuzzle.input.OnePuzzle;
import npuzzle.input.Position;
import npuzzle.input.Task;
import org.jspecify.annotations.Nullable;

/** Asks a person for a start and a goal. A mistake is explained, and the board is asked for again. */
final class Dialogue {
    private final Keyboard keyboard;
    private final Messages err;
    private boolean ended;

    Dialogue(Keyboard keyboard, Messages err) {
        this.keyboard = keyboard;
        this.err = err;
    }

    Task.Valid ask(@Nullable Size declared, Goals goals) throws IOException {
        List<Entry.Found> boards = new ArrayList<>(
                boards("Start board, a row a line or all on one, with 0 for the blank:", declared, false));
        Entry.Found start = boards.get(0);
        if (boards.size() == 1 && start.goal() == null && !goals.chosen()) {
            boards.addAll(boards(
                    "Goal board, or its name, or Enter for the standard one:",
                    start.board().size(),
                    true));
        }
        OnePuzzle puzzle = new OnePuzzle();
        boards.forEach(puzzle);
        err.prompt("\n");
        return puzzle.puzzle(goals);
    }

    private List<Entry.Found> boards(String question, @Nullable Size size, boolean goal) throws IOException {
        while (true) {
            err.prompt(ended ? "" : question + "\n");
            List<Entry> entries = answer(size, goal);
            Optional<Entry> mistake =
                    entries.stream().filter(Entry.Bad.class::isInstance).findFirst();
            if (mistake.isEmpty()) {
                return entries.stream().map(Entry.Found.class::cast).toList();
            }
            err.note(((Entry.Bad) mistake.get()).cause());
        }
    }

    /** What the first lines that amount to anything amount to. */
    private List<Entry> answer(@Nullable Size size, boolean goal) throws IOException {
        List<Entry> entries = new ArrayList<>();
        BoardReader reader = new BoardReader(null, size, Lookahead.TYPING, entries::add);
        for (boolean first = true; entries.isEmpty(); first = false) {
            String line = ended ? null : keyboard.readLine("> ");
            ended = line == null;
            Goal named = line == null || line.isBlank() ? Goal.STANDARD : Goals.named(line);
            if (first && goal && size != null && named != null) {
                reader.accept(named.board(size).toString());
            } else if (line == null) {
                reader.finish();
                Job.require(!entries.isEmpty(), "the input ended before a board");
            } else if (line.chars().noneMatch(Character::isDigit)
                    && line.chars().filter(Character::isLetter).count() > 1) {
                entries.add(new Entry.Bad(
                        null,
                        new Position(null, 0),
                        InputException.quote(line) + " is no board; one looks like 2 8 3/1 6 4/7 0 5"));
            } else {
                reader.accept(line);
            }
        }
        return entries;
    }
}
