package npuzzle.output;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.lab.Notation;
import npuzzle.lab.Rules;
import npuzzle.solver.Result;
import org.jspecify.annotations.Nullable;

/**
 * One board along a path.
 *
 * @param move what led to it, or null at the start
 * @param tiles the tiles that moved: none at the start, and several only in the multi-tile metric
 */
public record PathStep(int number, Board board, @Nullable Move move, List<Integer> tiles, Rules rules) {
    /** Gives the steps whose numbers divide by a stride, and the last. */
    public static void forEach(Result.Solved solved, Rules rules, int stride, Consumer<PathStep> steps) {
        Moves path = solved.moves();
        Board board = solved.puzzle().start();
        int[] moved = path.tilesMoved(board);
        steps.accept(new PathStep(0, board, null, List.of(), rules));
        int played = 0;
        for (int number = 1, from = 0, to; from < path.length(); number++, from = to) {
            to = from + 1;
            while (rules.metric() == Metric.MULTI && to < path.length() && path.get(to) == path.get(from)) {
                to++;
            }
            if (number % stride == 0 || to == path.length()) {
                board = path.slice(played, to).applyTo(board);
                played = to;
                List<Integer> tiles = Arrays.stream(moved, from, to).boxed().toList();
                steps.accept(new PathStep(number, board, path.get(from), tiles, rules));
            }
        }
    }

    String caption(Notation notation) {
        if (move == null) {
            return "start";
        }
        String direction = notation.of(move).name().toLowerCase(Locale.ROOT);
        return notation == Notation.BLANK
                ? "blank " + direction + ", moving " + moved()
                : (tiles.size() == 1 ? "tile " : "tiles ") + moved() + " " + direction;
    }

    /** The labels of the tiles that moved. */
    String moved() {
        StringJoiner labels = new StringJoiner(" ");
        for (int tile : tiles) {
            labels.add(Printable.of(rules.label(tile)));
        }
        return labels.toString();
    }
}
