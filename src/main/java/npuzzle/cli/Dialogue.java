package npuzzle.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.Lookahead;
import npuzzle.input.OnePuzzle;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;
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

    Task.Valid ask(@Nullable Size declared, Goals goals) {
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

    private List<Entry.Found> boards(String question, @Nullable Size size, boolean goal) {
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
    private List<Entry> answer(@Nullable Size size, boolean goal) {
        List<Entry> entries = new ArrayList<>();
        ReadOptions options =
                new ReadOptions(size, InputFormat.AUTO, StandardCharsets.UTF_8, Lookahead.TYPING, false, err::note);
        Lines.Source typed = new Lines.Source() {
            private boolean first = true;

            @Override
            public @Nullable String readLine() {
                if (!entries.isEmpty()) {
                    return null;
                }
                String line = typedLine();
                Goal named = line == null || line.isBlank() ? Goal.STANDARD : Goals.named(line);
                boolean namesGoal = first && goal;
                first = false;
                if (namesGoal && size != null && named != null) {
                    return named.board(size).toString();
                }
                if (line != null && isWords(line)) {
                    String cause = InputException.quote(line) + " is no board; one looks like 2 8 3/1 6 4/7 0 5";
                    entries.add(new Entry.Bad(null, new Position(null, 0), cause));
                    return null;
                }
                return line;
            }
        };
        BoardReader.read(null, typed, options, entries::add);
        Job.require(!entries.isEmpty(), "the input ended before a board");
        return entries;
    }

    private @Nullable String typedLine() {
        try {
            String line = ended ? null : keyboard.readLine("> ");
            ended = line == null;
            return line;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isWords(String line) {
        return line.chars().noneMatch(Character::isDigit)
                && line.chars().filter(Character::isLetter).count() > 1
                && !line.strip().startsWith("\\");
    }
}
