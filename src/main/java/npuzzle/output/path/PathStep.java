package npuzzle.output.path;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.output.Printable;
import org.jspecify.annotations.Nullable;

/**
 * One board along a path.
 *
 * @param move what led to it, or null at the start
 * @param tiles the tiles that moved: none at the start, and several only in the multi-tile metric
 * @param cost what the moves so far cost
 */
public record PathStep(int number, Board board, @Nullable Move move, List<Integer> tiles, long cost, Problem problem) {
    /** The steps whose numbers divide by a stride, and the last. Each is made when it is asked for. */
    public static Stream<PathStep> along(Problem problem, Moves path, int stride) {
        PathCursor cursor = new PathCursor(problem, path);
        return Stream.iterate(cursor.step(), step -> {
                    for (int i = 0; i < stride; i++) {
                        cursor.forward();
                    }
                    return cursor.step();
                })
                .limit(1 + (problem.length(path) + stride - 1L) / stride);
    }

    public String title() {
        return "step " + number + (problem.hasCosts() && number > 0 ? ", cost " + cost : "");
    }

    /** In the words of whoever holds the puzzle. */
    String instruction() {
        return move == null
                ? "start"
                : "slide " + moved() + " " + move.opposite().name().toLowerCase(Locale.ROOT);
    }

    public String caption(Notation notation) {
        if (move == null) {
            return "start";
        }
        String direction = notation.of(move).name().toLowerCase(Locale.ROOT);
        return notation == Notation.BLANK
                ? "blank " + direction + ", moving " + moved()
                : (tiles.size() == 1 ? "tile " : "tiles ") + moved() + " " + direction;
    }

    /** The labels of the tiles that moved. */
    private String moved() {
        StringJoiner labels = new StringJoiner(" ");
        for (int tile : tiles) {
            labels.add(Printable.of(problem.labelOf(tile)));
        }
        return labels.toString();
    }
}
