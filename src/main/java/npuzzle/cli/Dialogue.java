package npuzzle.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import npuzzle.input.Lookahead;
import npuzzle.input.OnePuzzle;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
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

    Task.Valid ask(ReadOptions options, Goals goals) {
        List<Entry.Found> boards = new ArrayList<>(boards(
                "Start board, a row a line or all on one, with "
                        + Objects.requireNonNullElse(options.rules().blank(), "0") + " for the blank:",
                options,
                null));
        Entry.Found start = boards.get(0);
        if (boards.size() == 1 && start.goal() == null && !goals.chosen()) {
            boards.addAll(boards("Goal board, or its name, or Enter for the standard one:", options, start));
        }
        OnePuzzle puzzle = new OnePuzzle();
        boards.forEach(puzzle);
        err.prompt("\n");
        return puzzle.puzzle(goals);
    }

    private List<Entry.Found> boards(String question, ReadOptions options, Entry.@Nullable Found start) {
        while (true) {
            err.prompt(ended ? "" : question + "\n");
            List<Entry> entries = answer(options, start);
            Optional<Entry> mistake =
                    entries.stream().filter(Entry.Bad.class::isInstance).findFirst();
            if (mistake.isEmpty()) {
                return entries.stream().map(Entry.Found.class::cast).toList();
            }
            err.note(((Entry.Bad) mistake.get()).cause());
        }
    }

    /** What the first lines that amount to anything amount to. After a start, an empty line gives nothing. */
    private List<Entry> answer(ReadOptions options, Entry.@Nullable Found start) {
        String first = typedLine();
        if (start != null && (first == null || first.isBlank())) {
            return List.of();
        } else if (start != null && first != null && Goals.isName(first)) {
            return List.of(new Entry.Found(
                    null, start.position(), Role.UNSAID, Goals.forStart(first, start.board(), options), null, null));
        }
        List<Entry> entries = new ArrayList<>();
        Iterator<String> waiting = Stream.ofNullable(first).iterator();
        Lines.Source typed = () -> {
            String line = !entries.isEmpty() ? null : waiting.hasNext() ? waiting.next() : typedLine();
            if (line != null && isWords(line) && !options.rules().labels()) {
                String cause = InputException.quote(line) + " is no board; one looks like 2 8 3/1 6 4/7 0 5";
                entries.add(new Entry.Bad(null, new Position(null, 0), cause));
                return null;
            }
            return line;
        };
        Size size = start != null ? start.board().size() : options.size();
        BoardReader.read(null, typed, options.forOneBoard(size, Lookahead.TYPING), entries::add);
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
