package npuzzle.notation;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.input.Entry;
import npuzzle.input.InputException;
import npuzzle.input.ReadOptions;
import npuzzle.input.Sources;
import npuzzle.input.Task;
import npuzzle.input.tiles.Cells;

/**
 * Reads anyone's moves for one problem. Some texts can be read in several ways, so it plays each reading, the plainest
 * first. It takes one that reaches the goal if that is the aim, or else the first whose moves are all legal, or else the one that gets furthest. A text with no reading
 * throws {@link InputException}.
 *
 * @param origin what messages call the text, such as {@code --moves}
 * @param labelled whether the tiles bear the user's labels, so that a number does not name one
 * @param notes takes what is said of the lines that a list of boards skips
 */
public record PathReader(String origin, Problem problem, boolean labelled, Notation notation, Consumer<String> notes) {
    private static final Pattern COUNT_LINE = Pattern.compile(
            "(?i)\\s*(?:[^\\d\\n]{0,80}(?:moves?|steps?|length)[^\\w\\n]{0,9})?(\\d{1,8})(?: moves?| steps?)?[ \\t:.,;]*(?:\\n|$)");
    private static final int MAX_CELLS_OF_ONE_DIGIT = 10;

    /** One way to read the text, with the number of moves that the text states, or -1. */
    private record Reading(Supplier<WrittenPath> path, int count) {}

    public static PathReader of(String origin, Task.Valid task, Consumer<String> notes) {
        return new PathReader(origin, task.problem(), task.rules().labels(), task.notation(), notes);
    }

    /** Plays moves that should reach the goal. If they do so only in the other notation, the fault says that. */
    public Replay verify(String text) {
        Replay replay = play(text, false, Replay::valid);
        if (replay.valid()
                || !inOtherNotation().play(text, false, Replay::valid).valid()) {
            return replay;
        }
        String fault = replay.fault() + "; they would solve it with --notation " + notation.other();
        return new Replay(replay.written(), replay.made(), replay.played(), fault);
    }

    public PathReader inOtherNotation() {
        return new PathReader(origin, problem, labelled, notation.other(), note -> {});
    }

    /** Plays the moves or, if they are to be inverted, those that undo them. */
    public Replay play(String text, boolean inverted) {
        return play(text, inverted, Replay::legal);
    }

    private Replay play(String text, boolean inverted, Predicate<Replay> aim) {
        List<Replay> replays = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        String plain = MoveText.plain(text);
        for (Reading reading : readings(plain)) {
            try {
                Replay replay = play(reading, inverted);
                if (aim.test(replay)) {
                    return replay;
                }
                replays.add(replay);
            } catch (InputException unreadable) {
                faults.add(unreadable.getMessage());
            }
        }
        for (Replay replay : replays) {
            if (replay.legal()) {
                return replay;
            }
        }
        List<Board> boards = boards(text);
        if (!boards.isEmpty()) {
            // A text that holds whole boards cannot have meant anything else.
            return play(new Reading(() -> new WrittenPath.Boards(boards), -1), inverted);
        } else if (replays.isEmpty()) {
            throw new InputException(origin + ": " + faults.get(faults.size() - 1));
        }
        return Collections.max(
                replays, Comparator.comparingDouble(replay -> (double) replay.made() / replay.written()));
    }

    /** The last is the most lenient, so its fault is the one to report. */
    private List<Reading> readings(String text) {
        Matcher countLine = COUNT_LINE.matcher(text);
        // A number with nothing after it is a tile, unless it is 0.
        boolean counted = countLine.lookingAt()
                && (countLine.end() < text.stripTrailing().length()
                        || countLine.group(1).equals("0"));
        int count = counted ? Integer.parseInt(countLine.group(1)) : -1;
        String rest = counted ? " ".repeat(countLine.end()) + text.substring(countLine.end()) : text;

        List<Reading> readings = new ArrayList<>();
        readings.add(new Reading(new MoveParser(text, notation)::plain, -1));
        // A direction beside a tile is naturally the tile's, so that is accepted under either notation.
        readings.add(new Reading(new MoveParser(rest, Notation.TILE)::slides, count));
        readings.add(new Reading(new MoveParser(rest, notation)::slides, count));
        if (problem.size().cells() <= MAX_CELLS_OF_ONE_DIGIT) {
            readings.add(new Reading(new MoveParser(text, notation)::digits, -1));
        }
        readings.add(new Reading(() -> withoutRemarks(rest, count), counted ? count : MoveText.statedCount(text)));
        return readings;
    }

    private WrittenPath withoutRemarks(String text, int count) {
        String moves = MoveText.withoutRemarks(text);
        if (moves.isBlank() && count < 0) {
            throw new InputException("there are no moves");
        }
        return new MoveParser(moves, notation).plain();
    }

    private Replay play(Reading reading, boolean inverted) {
        WrittenPath path = reading.path().get();
        if (labelled && path instanceof WrittenPath.Tiles tiles && tiles.tiles().length > 0) {
            throw new InputException("labels may repeat, so write the moves as directions, such as UULDR");
        }
        Replay replay = (inverted ? path.inverse() : path).playWith(new Player(problem, notation));
        int count = reading.count();
        // Only the whole path tells how many pushes it has.
        boolean countsPushes =
                problem.metric() == Metric.MULTI && (!replay.legal() || count == problem.length(replay.played()));
        if (count >= 0 && count != replay.written() && !countsPushes) {
            throw new InputException("the count says " + count + " moves, but there are " + replay.written());
        }
        return replay;
    }

    /** The boards in a text, or none if it holds something else. */
    private List<Board> boards(String text) {
        Matcher countLine = COUNT_LINE.matcher(text);
        int from = countLine.lookingAt() ? countLine.end() : 0;
        String lines = text.substring(0, from).replaceAll("[^\n]", "")
                + text.substring(from).replaceAll("(?<![-=])[-=]*>|→|↓", "\n");
        List<Board> boards = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        InputStream bytes = new ByteArrayInputStream(lines.getBytes(StandardCharsets.UTF_8));
        Sources.read(List.of(), bytes, ReadOptions.of(problem.size(), skipped::add), entry -> {
            if (entry instanceof Entry.Found found && found.board().board() != null) {
                boards.add(found.board().board());
                Optional.ofNullable(found.goal()).map(Cells::board).ifPresent(boards::add);
            } else if (faults.isEmpty()) {
                faults.add(
                        entry instanceof Entry.Bad bad
                                ? bad.message()
                                : entry.position().before("the board has several blanks"));
            }
        });
        if (labelled || boards.isEmpty()) {
            return List.of();
        }
        skipped.forEach(note -> notes.accept(origin + ": " + note));
        if (!faults.isEmpty()) {
            throw new InputException(origin + ": " + faults.get(0));
        }
        return boards;
    }
}
