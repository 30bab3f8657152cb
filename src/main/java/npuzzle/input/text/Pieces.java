package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import npuzzle.input.Lines;
import org.jspecify.annotations.Nullable;

/** The pieces that are still to be read, counted from 0. A line is read only when one of its pieces is asked for. */
final class Pieces {
    private static final Piece END = Piece.of(Piece.Kind.END_OF_INPUT, -1, "");

    private final Lines lines;
    private final Scanner scanner;
    private final boolean streaming;
    private final List<Piece> ahead = new ArrayList<>();
    private final Consumer<Piece> append = ahead::add;
    private int first;
    private @Nullable Piece lastTiles;

    /** @param streaming whether the writer may be waiting for an answer before it writes more */
    Pieces(Lines lines, Scanner scanner, boolean streaming) {
        this.lines = lines;
        this.scanner = scanner;
        this.streaming = streaming;
    }

    /** Waits for the piece if it has not been written yet. */
    Piece at(int index) {
        while (!has(index) && (scanner.isMidLine() || lines.peek(0) != null)) {
            scanner.scan(append);
        }
        return has(index) ? ahead.get(first + index) : END;
    }

    /** The piece if it is on the given line, and otherwise the end of the input. It never waits. */
    Piece onLine(int index, int line) {
        while (!has(index) && scanner.isMidLine()) {
            scanner.scan(append);
        }
        return has(index) && at(index).line() == line ? at(index) : END;
    }

    /** Whether the writer may be waiting after this piece, because nothing but empty lines has come since. */
    boolean pausesAfter(int index) {
        for (int next = index + 1; streaming; next++) {
            while (!has(next) && (scanner.isMidLine() || (lines.ready() && lines.peek(0) != null))) {
                scanner.scan(append);
            }
            if (!has(next) || next > index + Lines.MAX_LOOKAHEAD) {
                return true;
            } else if (!at(next).is(Piece.Kind.EMPTY_LINE)) {
                break;
            }
        }
        return false;
    }

    /** The index of the first piece from here on that is no empty line. */
    int afterEmptyLines(int from) {
        int index = from;
        while (at(index).is(Piece.Kind.EMPTY_LINE) && index < from + Lines.MAX_LOOKAHEAD) {
            index++;
        }
        return index;
    }

    /** The nearest tiles before a piece, which may have been taken already. */
    @Nullable
    Piece tilesBefore(int index) {
        for (int before = index - 1; before >= 0; before--) {
            if (at(before).is(Piece.Kind.TILES)) {
                return at(before);
            }
        }
        return lastTiles;
    }

    void take(int count) {
        lastTiles = tilesBefore(count);
        first += count;
        if (2 * first >= ahead.size()) {
            ahead.subList(0, first).clear();
            first = 0;
        }
    }

    private boolean has(int index) {
        return first + index < ahead.size();
    }
}
