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
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.input.tiles.Cells;
import org.jspecify.annotations.Nullable;

/** Gives a start its goal: the one that it carries, or else a board or a name that the user chose for all. */
public final class Goals {
    private static final List<String> PARTS = List.of("first-row", "fringe");

    private final @Nullable String chosen;
    private final @Nullable Cells given;
    private final CellRules rules;
    private @Nullable Cells latest;

    private Goals(@Nullable String chosen, @Nullable Cells given, CellRules rules) {
        this.chosen = chosen;
        this.given = given;
        this.rules = rules;
    }

    /** Reads a name, a file or a board. With no text, the goal is the standard one. */
    public static Goals parse(@Nullable String text, ReadOptions options) {
        if (text == null || isName(text)) {
            return new Goals(text, null, options.rules());
        }
        List<Cells> found = new ArrayList<>();
        try {
            Sources.read(
                    List.of(text),
                    InputStream.nullInputStream(),
                    options.apart(ReadOptions.Purpose.GOAL, options.size()),
                    entry -> {
                        if (entry instanceof Entry.Bad bad) {
                            throw new InputException(bad.message());
                        } else if (!found.isEmpty()) {
                            throw new InputException(InputException.quote(text) + " holds more than one board");
                        }
                        found.add(((Entry.Found) entry).board());
                    });
        } catch (InputException e) {
            throw new InputException("--goal takes standard, blank-first, spiral, "
                    + (options.rules().partialGoals() ? "first-row, fringe, " : "") + "a board or a file: "
                    + e.getMessage());
        }
        return new Goals(text, found.get(0), options.rules());
    }

    /** A goal that is written beside its start, and takes the start's shape if it shows none. */
    public static Cells forStart(String text, Cells start, ReadOptions options) {
        if (isName(text)) {
            return new Goals(text, null, options.rules()).of(start);
        }

        Entry.Found goal = BoardReader.single(text, options.apart(ReadOptions.Purpose.GOAL, null), start.size());
        if (goal.goal() != null) {
            throw new InputException("a goal cannot have a goal of its own");
        }
        return goal.board();
    }

    public static boolean isName(String text) {
        return layout(text) != null || PARTS.contains(text.strip().toLowerCase(Locale.ROOT));
    }

    public static List<String> names() {
        return Stream.concat(Arrays.stream(Goal.values()).map(Goal::toString), PARTS.stream())
                .toList();
    }

    /** The task that leads from the standard board to this goal, which keeps its own size if it has one. */
    public Task.Valid fromStandard(Size size) {
        Cells start = Cells.of(Goal.STANDARD.board(given != null ? given.size() : size));
        return puzzle("", new Entry.Found(null, new Position(null, 0), Role.START, start, null, Extras.NONE), null);
    }

    /** Whether the user gave it. */
    public boolean chosen() {
        return chosen != null;
    }

    /** The whole goal for a size. A goal that was given as a board keeps its own size. */
    public Board of(Size size) {
        Board board = of(Cells.of(Goal.STANDARD.board(size))).board();
        if (board == null) {
            throw notPartial();
        }
        return board;
    }

    /** The puzzle of a start. Throws {@link InputException} if the goal does not go with it. */
    Task.Valid puzzle(String id, Entry.Found found, @Nullable Cells ownGoal) {
        Cells start = found.board();
        Cells goal = (ownGoal != null ? ownGoal : of(start)).fitted(start.size());
        String source = found.position().source();
        if (!start.size().equals(goal.size())) {
            throw new InputException("the start is " + start.size() + " but the goal is " + goal.size());
        } else if (start.board() != null && goal.board() != null) {
            return new Task.Valid(id, source, new Puzzle(start.board(), goal.board()), null, false, found.extras());
        }
        LabelledBoard board = labelled(start);
        if (!rules.partialGoals()) {
            throw notPartial();
        }
        List<String> labels = start.labels();
        List<String> wanted = goal.labels().stream()
                .map(label -> rules.mayBeBlank(label) && !labels.contains(label) ? board.labelOf(0) : label)
                .toList();
        try {
            LoosePuzzle loose = new LoosePuzzle(board, new LooseGoal(goal.size(), wanted));
            return new Task.Valid(id, source, loose.numbered(), loose, rules.labels(), found.extras());
        } catch (IllegalArgumentException unfit) {
            throw new InputException(String.valueOf(unfit.getMessage()));
        }
    }

    private Cells of(Cells start) {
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
        LabelledBoard sorted = rules.blank() != null && (chosen == null || layout == null)
                ? labelled(start).sortedWithBlank()
                : labelled(start).sorted(Objects.requireNonNullElse(layout, Goal.STANDARD));
        LooseGoal goal = layout != null
                ? LooseGoal.of(sorted)
                : "fringe".equalsIgnoreCase(String.valueOf(chosen).strip())
                        ? LooseGoal.fringe(sorted)
                        : LooseGoal.firstRow(sorted);
        return Cells.ofLabels(goal.size(), goal.cells());
    }

    private LabelledBoard labelled(Cells start) {
        if (start.board() != null) {
            return LabelledBoard.of(start.board());
        } else if (!rules.labels()) {
            throw new InputException("the " + start.size()
                    + " start has several blanks, written as '*', which is not supported; only a goal may"
                    + " leave cells open");
        } else if (rules.blank() == null && start.labels().stream().noneMatch(rules::mayBeBlank)) {
            throw new InputException("no cell holds the blank; write 0 or _ for it, or name its label with --blank");
        }
        try {
            return LabelledBoard.of(
                    start.size(),
                    start.labels(),
                    Objects.requireNonNullElse(rules.blank(), start.labels().contains("_") ? "_" : "0"));
        } catch (IllegalArgumentException unfit) {
            throw new InputException(String.valueOf(unfit.getMessage()));
        }
    }

    private static InputException notPartial() {
        return new InputException("the goal leaves cells open, but this command needs a tile for each");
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
