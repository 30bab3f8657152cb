package npuzzle.input.layout;

import java.util.ArrayList;
import java.util.List;
import npuzzle.input.Lines;
import org.jspecify.annotations.Nullable;

/** The plain lines of an input, of which a reader may look at the next few before it takes them. */
public final class LineScanner {
    private final Lines in;
    private final List<Layout> layouts;
    private final List<Line> ahead = new ArrayList<>();
    private int taken;
    private @Nullable Layout current;
    private boolean afterEmpty;

    /** The last layout must take any line. */
    public LineScanner(Lines in, List<Layout> layouts) {
        this.in = in;
        this.layouts = layouts;
    }

    /** A line still to be taken, counted from 0, or null at the end. It may wait for input. */
    public @Nullable Line peek(int index) {
        while (taken + index >= ahead.size()) {
            List<Line> lines = rewrite();
            if (lines == null) {
                return null;
            }
            lines.forEach(this::add);
        }
        return ahead.get(taken + index);
    }

    /** A run of empty lines is one, so that looking past it takes no memory. */
    private void add(Line line) {
        if (!(afterEmpty && line == Line.Break.EMPTY)) {
            ahead.add(line);
        }
        afterEmpty = line == Line.Break.EMPTY;
    }

    public void take(int count) {
        taken += count;
        if (2 * taken >= ahead.size()) {
            ahead.subList(0, taken).clear();
            taken = 0;
        }
    }

    private @Nullable List<Line> rewrite() {
        if (current != null && current.hasMore()) {
            return current.rewrite(in);
        }
        for (int i = 0; i < layouts.size() && in.peek(0) != null; i++) {
            current = layouts.get(i);
            List<Line> lines = current.rewrite(in);
            if (lines != null) {
                return lines;
            }
        }
        return null;
    }

    /** The number of the input's line that was read last. */
    public int number() {
        return in.number();
    }
}
