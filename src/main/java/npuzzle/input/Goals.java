package npuzzle.input;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** Makes a problem of a start. Its goal is the one that it carries, or else a board or a name that the user chose for all. */
public final class Goals {
    private static final List<String> PARTS = List.of("first-row", "fringe");
    private static final int LONGEST_NAME = 20;

    private final @Nullable String chosen;
    private final @Nullable Cells given;
    private final Rules options;

    /** Most starts have the goal of the one before. */
    private @Nullable Cells latest;

    private Goals(@Nullable String chosen, @Nullable Cells given, Rules options) {
        this.chosen = chosen;
        this.given = given;
        this.options = options;
    }

    /** Reads a name, a file or a board. With no text, the goal is the standard one. */
    public static Goals parse(@Nullable String text, ReadOptions options) {
        if (text == null || isName(text)) {
            return new Goals(text, null, options.rules());
        }
        List<Entry> found = new ArrayList<>();
        try {
            ReadOptions apart = options.apart(ReadOptions.Pace.WHOLE, options.size());
            Sources.read(List.of(text), InputStream.nullInputStream(), apart, entry -> {
                if (entry instanceof Entry.Bad bad) {
                    throw new InputException(bad.message());
                } else if (!found.isEmpty() || ((Entry.Found) entry).goal() != null) {
                    throw new InputException(InputException.quote(text) + " holds more than one board");
                }
                found.add(entry);
            });
        } catch (InputException e) {
            throw new InputException(
                    "--goal takes " + String.join(", ", names()) + ", a board or a file: " + e.getMessage());
        }
        return new Goals(text, ((Entry.Found) found.get(0)).board(), options.rules());
    }

    /** The goal of that name for a start. */
    public static Cells named(String name, Cells start, Rules rules) {
        return new Goals(name, null, rules).of(start, rules);
    }

    public static boolean isName(String text) {
        return text.length() <= LONGEST_NAME
                && (layout(text) != null || PARTS.contains(text.strip().toLowerCase(Locale.ROOT)));
    }

    public static List<String> names() {
        return Stream.concat(Arrays.stream(Goal.values()).map(Goal::toString), PARTS.stream())
                .toList();
    }

    /** The task that leads from the standard board to this goal, which keeps its own size if it has one. */
    public Task.Valid fromStandard(Size size) {
        Cells start = Cells.of(Goal.STANDARD.board(given != null ? given.size() : size));
        return task("", new Entry.Found("", Position.NONE, start, null, Extras.NONE), null);
    }

    /** The rules that the user gave for all puzzles. */
    Rules options() {
        return options;
    }

    /** Whether the user gave it. */
    public boolean chosen() {
        return chosen != null;
    }

    /** The whole goal for a size. A goal that was given as a board keeps its own size. */
    public Board of(Size size) {
        Board board = of(Cells.of(Goal.STANDARD.board(size)), options).board();
        if (board == null) {
            throw new InputException("the goal leaves cells open, but this command needs a tile for each");
        }
        return board;
    }

    /** The task of a start. Throws {@link InputException} if the goal or the rules do not go with it. */
    Task.Valid task(String id, Entry.Found found, @Nullable Cells ownGoal) {
        Rules rules = options.over(found.extras().rules());
        Cells start = found.board();
        Cells goal = ownGoal != null ? ownGoal : of(start, rules);
        try {
            Problem problem = start.board() != null && goal.board() != null
                    ? Problem.of(new Puzzle(start.board(), goal.board()))
                    : Problem.of(loose(labelled(start, rules), goal));
            return new Task.Valid(id, found.position().source(), rules.applyTo(problem), rules, found.extras());
        } catch (IllegalArgumentException unfit) {
            throw new InputException(String.valueOf(unfit.getMessage()));
        }
    }

    private Cells of(Cells start, Rules rules) {
        if (given != null) {
            return given;
        }
        Goal layout = chosen == null ? Goal.STANDARD : layout(chosen);
        if (layout != null && !rules.labels()) {
            if (latest == null || !latest.size().equals(start.size())) {
                latest = Cells.of(layout.board(start.size()));
            }
            return latest;
        }
        // A blank that is a piece of a picture has that piece's place. A negative number is no piece.
        boolean piece = rules.blank() != null && !rules.blank().startsWith("-") && (chosen == null || layout == null);
        LabelledBoard board = labelled(start, rules);
        LabelledBoard sorted =
                piece ? board.sortedWithBlank() : board.sorted(Objects.requireNonNullElse(layout, Goal.STANDARD));
        LooseGoal goal = layout != null
                ? LooseGoal.of(sorted)
                : "fringe".equalsIgnoreCase(String.valueOf(chosen).strip())
                        ? LooseGoal.fringe(sorted)
                        : LooseGoal.firstRow(sorted);
        return new Cells(goal.size(), null, goal.cells());
    }

    /** The goal may write the blank as {@code _} or {@code 0}, whichever the start does. */
    private static LoosePuzzle loose(LabelledBoard start, Cells goal) {
        List<String> labels = start.cells();
        List<String> wanted = goal.labels().stream()
                .map(label ->
                        (label.equals("_") || label.equals("0")) && !labels.contains(label) ? start.labelOf(0) : label)
                .toList();
        return new LoosePuzzle(start, new LooseGoal(goal.size(), wanted));
    }

    private static LabelledBoard labelled(Cells start, Rules rules) {
        if (start.board() != null) {
            return LabelledBoard.of(start.board());
        } else if (!rules.labels()) {
            throw new InputException("the " + start.size()
                    + " start has several blanks, written as '*', which is not supported; only a goal may"
                    + " leave cells open");
        }
        List<String> labels = start.labels();
        String usual = labels.contains("_") ? "_" : "0";
        String blank = Objects.requireNonNullElse(rules.blank(), usual);
        // The usual blank stands for a number that the board lacks.
        String written = !labels.contains(blank) && blank.matches("-?\\d+") && labels.contains(usual) ? usual : blank;
        if (rules.blank() == null && !labels.contains(usual)) {
            throw new InputException("no cell holds the blank; write 0 or _ for it, or name its label with --blank");
        }
        try {
            return LabelledBoard.of(
                    start.size(),
                    labels.stream()
                            .map(label -> label.equals(written) ? blank : label)
                            .toList(),
                    blank);
        } catch (IllegalArgumentException unfit) {
            throw new InputException(String.valueOf(unfit.getMessage()));
        }
    }

    private static @Nullable Goal layout(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "standard" -> Goal.STANDARD;
            case "blank-first" -> Goal.BLANK_FIRST;
            case "spiral", "snail" -> Goal.SPIRAL;
            default -> null;
        };
    }
}
