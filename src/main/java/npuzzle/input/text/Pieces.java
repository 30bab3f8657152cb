package npuzzle.input.text;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.LabelJudge;

/**
 * The pieces that are still to be read, counted from 0. A line is read only when one of its pieces is asked for. On a
 * stream, the writer may be waiting for an answer. So where a board seems over and no more has come, the pieces end until
 * some are taken.
 */
final class Pieces {
    private static final Piece END = new Piece(Piece.Kind.END, -1, "", List.of(), false);

    private final Lines lines;
    private final ReadOptions options;
    private final Judge judge;
    private final Scanner scanner;

    /** The first is the last piece that was taken. */
    private final List<Piece> ahead = new ArrayList<>(List.of(END));

    private boolean paused;

    Pieces(Lines lines, ReadOptions options, Judge judge, int fewestTiles) {
        this.lines = lines;
        this.options = options;
        this.judge = judge;
        scanner = judge instanceof LabelJudge labels
                ? new LabelScanner(lines, ahead, labels)
                : new NumberScanner(lines, ahead, fewestTiles);
    }

    /** A piece, or at -1 the last that was taken other than an empty line. */
    Piece at(int index) {
        while (index + 1 >= ahead.size() && (scanner.isMidLine() || (!isPaused() && lines.peek(0) != null))) {
            scanner.scan();
        }
        return index + 1 < ahead.size() ? ahead.get(index + 1) : END;
    }

    /** A piece if it is on the given line, and otherwise the end. It never waits. */
    Piece onLine(int index, int line) {
        while (index + 1 >= ahead.size() && scanner.isMidLine()) {
            scanner.scan();
        }
        return index + 1 < ahead.size() && at(index).line() == line ? at(index) : END;
    }

    /** The index of the next piece after this one that is no empty line. */
    int below(int index) {
        int next = index + 1;
        while (at(next).is(Piece.Kind.EMPTY_LINE) && next < index + Lines.MAX_LOOKAHEAD) {
            next++;
        }
        return next;
    }

    /** How many rows follow each other from here on. The count stops at one more than a grid may have. */
    int paragraph(int from) {
        int rows = 0;
        while (rows <= Size.MAX_SIDE && at(from + rows).isRow()) {
            rows++;
        }
        return rows;
    }

    List<Piece> take(int count) {
        List<Piece> taken = List.copyOf(ahead.subList(1, count + 1));
        int from = at(count - 1).is(Piece.Kind.EMPTY_LINE) ? 1 : 0;
        ahead.subList(from, from + count).clear();
        paused = false;
        return taken;
    }

    private boolean isPaused() {
        paused = paused || (options.streaming() && ahead.size() > 1 && !lines.ready() && seemsOver());
        return paused;
    }

    /** A board seems over after a line that is all of it, after its stated height, or at an empty line. */
    private boolean seemsOver() {
        int last = ahead.size() - 1;
        while (last > 0 && ahead.get(last).is(Piece.Kind.EMPTY_LINE)) {
            last--;
        }
        Piece piece = ahead.get(last);
        if (!piece.isRow() || judge.mayBeWhole(piece.row())) {
            return last > 0;
        }
        int above = last;
        while (above > 0 && ahead.get(above).isRow() && ahead.get(above).width() == piece.width()) {
            above--;
        }
        Size size = options.size();
        Sides sides = size != null
                ? Sides.of(size)
                : ahead.get(above).isRow() ? Sides.of(ahead.get(above).row()) : Sides.NONE;
        return last < ahead.size() - 1
                ? last > 1 && ahead.get(last - 1).isRow()
                : sides.height(piece.width()) == last - above || (size != null && piece.width() == size.cells());
    }
}
