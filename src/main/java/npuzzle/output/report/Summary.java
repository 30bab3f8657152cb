package npuzzle.output.report;

import java.util.Objects;
import java.util.StringJoiner;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.notation.MoveFormat;
import npuzzle.output.Printable;
import npuzzle.output.Text;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Statistics;

/** An answer for people, one fact a line. */
public final class Summary {
    private Summary() {}

    public static String of(Answer answer, MoveFormat format) {
        SearchResult result = Objects.requireNonNull(answer.result());
        Moves path = answer.path();
        if (path == null) {
            return answer.headline() + "\n" + work(result);
        }
        String ending = result.stopped().isPresent()
                ? "stopped   " + Reasons.stop(result.stopped().get()) + "\n"
                : result.optimal() ? "" : "next      " + Reasons.towardsShortest(result.problem()) + "\n";
        return "length    " + answer.headline() + "\n"
                + "moves     " + (path.length() == 0 ? "none" : format.of(path)) + "\n"
                + (answer.best() == null
                        ? ""
                        : "best      " + (path.length() == 0 ? "none" : answer.bestMoves(format.notation())) + "\n")
                + "tiles     " + tiles(result.problem(), path) + "\n"
                + work(result) + ending;
    }

    /** The line about the path that a search began with. */
    public static String given(Problem problem, Moves path) {
        return "given     " + Text.measure(problem, path) + "\n";
    }

    private static String tiles(Problem problem, Moves path) {
        boolean cut = MoveFormat.isLong(path);
        StringJoiner labels = new StringJoiner(" ", "", cut ? " ... (--steps has them all)" : "");
        for (int tile : (cut ? MoveFormat.beginning(path) : path).tilesMoved(problem.start())) {
            labels.add(Printable.of(problem.labelOf(tile)));
        }
        return labels.setEmptyValue("none").toString();
    }

    private static String work(SearchResult result) {
        if (result.statistics().isEmpty()) {
            return "";
        }
        Statistics work = result.statistics().get();
        String heuristic = work.heuristic().isPresent()
                ? " with " + Printable.of(work.heuristic().get())
                : "";
        String estimate = work.initialEstimate().isPresent()
                ? ", h = " + work.initialEstimate().getAsInt() + " at the start"
                : "";
        String stored =
                work.stored().isPresent() ? ", " + Text.grouped(work.stored().getAsLong()) + " stored" : "";
        String depth = work.maxDepth().isEmpty()
                ? ""
                : ", depth " + Text.grouped(work.maxDepth().getAsInt()) + " at its deepest";
        String frontier = work.maxFrontier().isEmpty()
                ? ""
                : "frontier  " + Text.grouped(work.maxFrontier().getAsLong()) + " at its largest" + depth + "\n";
        return "search    "
                + (work.algorithm() == Algorithm.AUTO ? "none, as the given path is kept" : work.algorithm())
                + heuristic + estimate + "\n"
                + "nodes     " + Text.grouped(work.expanded()) + " expanded, " + Text.grouped(work.generated())
                + " generated" + stored + "\n"
                + frontier
                + "time      " + Text.time(work.time()) + "\n";
    }
}
