package npuzzle.output.trace;

import java.util.Objects;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.feedback.SearchEvent;
import npuzzle.notation.Push;
import npuzzle.output.Printable;
import npuzzle.output.Text;
import npuzzle.solver.Algorithm;

/** The search that a trace or a tree shows, and the words for its nodes. */
public record TracedSearch(
        Problem problem, Algorithm algorithm, double weight, int depthLimit, boolean earlyGoalTest, Notation notation) {
    /** Whether it is iterative deepening or IDA*, which go down from each child before they make the next. */
    boolean deepens() {
        return algorithm == Algorithm.IDS || algorithm == Algorithm.IDASTAR;
    }

    /** Two lines that say what the letters and the lists are. */
    String legend() {
        if (algorithm == Algorithm.IDS) {
            return """
                g, the moves from the start, is shown by indenting. There is no h or f.
                There is no OPEN or CLOSED either, for this search keeps only its path.

                """;
        }
        String f = algorithm == Algorithm.GREEDY ? "h" : weight == 1 ? "g + h" : "g + " + Text.number(weight) + "*h";
        return (weighsMoves() ? "g is the cost from the start" : "g is the moves from the start")
                + (informed()
                        ? ", h an estimate of the rest, and f is " + f
                        : ". A blind search has no estimate h, and no f")
                + (deepens()
                        ? ".\nA child whose f is beyond the bound is cut off. The least such f is the next bound.\n\n"
                        : ".\nOPEN holds the boards that wait to be expanded, and CLOSED those that have been.\n\n");
    }

    /** In the user's labels. Boards that differ only in alike tiles have the same text, and are one node. */
    String board(SearchEvent node) {
        return Printable.of(problem.text(node.board()));
    }

    String costs(SearchEvent node) {
        return "g=" + node.g() + (informed() ? " h=" + node.h() + " f=" + Text.number(node.f()) : "");
    }

    String move(SearchEvent parent, SearchEvent child) {
        return Objects.requireNonNull(Push.between(
                        problem.size(), parent.board().blank(), child.board().blank()))
                .text(notation);
    }

    /** The g of the goal at the end of a path. */
    long g(Moves path) {
        return weighsMoves() ? problem.cost(path) : problem.length(path);
    }

    /** Breadth-first and depth-first searches take no notice of costs. */
    boolean weighsMoves() {
        return problem.hasCosts() && (informed() || algorithm == Algorithm.UCS);
    }

    boolean informed() {
        return algorithm == Algorithm.ASTAR || algorithm == Algorithm.GREEDY || algorithm == Algorithm.IDASTAR;
    }
}
