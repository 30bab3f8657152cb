package npuzzle.output.report;

import java.util.List;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import npuzzle.solver.Distances.Stage;
import npuzzle.solver.SearchResult;

/** Tells where someone's moves lost ground, as a chess engine does. */
final class Review {
    private Review() {}

    static void print(List<Stage> stages, Notation notation, Sink out) {
        boolean met = false;
        for (int made = 0; made < stages.size(); made++) {
            SearchResult after = stages.get(made).result();
            String loss = made == 0
                    ? ""
                    : loss(stages.get(made - 1).result(), stages.get(made).step(), after, notation);
            if (!loss.isEmpty()) {
                out.print("  move " + made + " ("
                        + notation.of(stages.get(made).step()).compact() + ") " + loss + "\n");
            }
            if (!met && after.problem().isGoal(after.problem().start())) {
                met = true;
                out.print("  the goal is first met " + (made == 0 ? "at the start" : "after move " + made) + "\n");
            }
        }
        long open = stages.stream().filter(stage -> !stage.result().optimal()).count();
        if (open > 0) {
            out.print("  a limit left " + Text.count(open, "distance")
                    + " unproved, so the moves there are not judged\n");
        }
    }

    /** Nothing is said of a best move, or of one that cannot be judged. */
    private static String loss(SearchResult before, Moves step, SearchResult after, Notation notation) {
        if (!before.optimal() || !after.optimal()) {
            return "";
        }
        Problem problem = before.problem();
        long lost = problem.cost(step) + after.lowerBound() - before.lowerBound();
        Moves best = before.moves().orElseThrow();
        return lost == 0
                ? ""
                : "loses " + lost + ", going from distance " + before.lowerBound() + " to " + after.lowerBound()
                        + "; better is "
                        + (best.length() == 0
                                ? "to stop"
                                : notation.of(problem.metric().step(best, 0)).compact());
    }
}
