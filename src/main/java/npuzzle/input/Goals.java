package npuzzle.input;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The goal for puzzles that carry none: a named one, which fits any size, or a board. */
public final class Goals {
    private final Function<Size, Board> boards;
    private final boolean chosen;
    private @Nullable Board latest;

    private Goals(Function<Size, Board> boards, boolean chosen) {
        this.boards = boards;
        this.chosen = chosen;
    }

    /** Reads a name, a file or a board. With no text, the goal is the standard one. */
    public static Goals parse(@Nullable String text, ReadOptions options) {
        Goal named = text == null ? Goal.STANDARD : named(text);
        if (text == null || named != null) {
            return new Goals(Objects.requireNonNull(named)::board, text != null);
        }
        List<Board> found = new ArrayList<>();
        try {
            Sources.read(List.of(text), InputStream.nullInputStream(), options.forOneBoard(), entry -> {
                if (entry instanceof Entry.Bad bad) {
                    throw new InputException(bad.message());
                } else if (!found.isEmpty()) {
                    throw new InputException(InputException.quote(text) + " holds more than one board");
                }
                found.add(((Entry.Found) entry).board());
            });
        } catch (InputException e) {
            throw new InputException(
                    "--goal takes standard, blank-first, spiral, a board or a file: " + e.getMessage());
        }
        return new Goals(size -> found.get(0), true);
    }

    /** A goal that is written beside its start, and takes the start's shape if it shows none. */
    public static Board forStart(String text, Size size) {
        Goal named = named(text);
        if (named != null) {
            return named.board(size);
        }
        List<Row> rows = text.indexOf('\n') < 0 ? Splitter.rows(Lines.plain(text), 0) : List.of();
        OneLine fitting = OneLine.readIfWhole(rows, size);
        if (fitting != null && fitting.boards().size() == 1 && fitting.name() == null) {
            return fitting.boards().get(0);
        }
        if (OneLine.indexOfTo(text) >= 0) {
            throw new InputException("a goal cannot have a goal of its own");
        }
        return BoardReader.single(text, null, size).board();
    }

    /** Whether the user gave it. */
    public boolean chosen() {
        return chosen;
    }

    /** The goal for a size. A goal that was given as a board keeps its own size. */
    public Board of(Size size) {
        if (latest == null || !latest.size().equals(size)) {
            latest = boards.apply(size);
        }
        return latest;
    }

    /** The goal with a name, or null. */
    public static @Nullable Goal named(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "standard" -> Goal.STANDARD;
            case "blank-first" -> Goal.BLANK_FIRST;
            case "spiral", "snail" -> Goal.SPIRAL;
            default -> null;
        };
    }
}
