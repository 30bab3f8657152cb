package npuzzle.output.report;

import java.util.StringJoiner;
import npuzzle.board.Goal;
import npuzzle.board.Metric;
import npuzzle.board.Parity;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.feedback.Limit;
import npuzzle.lab.Swap;
import npuzzle.output.Printable;
import npuzzle.output.Text;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;

/** Why a puzzle ended as it did, and what to try next. */
final class Reasons {
    private static final int MOST_CELLS_SHOWN = 25;
    private static final int MAX_CELLS_PROVED_UNDER_ANY_RULES = 9;

    private Reasons() {}

    /** For an unsolvable problem the likeliest cause comes first, then the proof, and the remedies last. */
    static String parity(Problem problem) {
        boolean solvable = problem.solvable();
        String facts;
        if (problem.loose().isPresent()) {
            String goal = problem.size().cells() <= MOST_CELLS_SHOWN ? Printable.of(problem.goalText()) + " " : "";
            facts = (solvable ? "a" : "no") + " board that meets the goal " + goal + "has the start's parity";
        } else {
            facts = "the start has " + sum(Parity.of(problem.start())) + " and the goal has "
                    + sum(Parity.of(problem.numbered().goal()));
        }
        return solvable
                ? facts + ", so a path exists"
                : "most likely a tile is mistyped, for no moves lead to this goal; " + facts
                        + ", and no move changes odd to even; " + remedies(problem);
    }

    /** What is proved, and which limit to raise. */
    static String limit(SearchResult result) {
        Limit limit = result.stopped().orElseThrow();
        String inHand = result.upperBound().isPresent()
                ? ", and one of " + result.upperBound().getAsLong() + " is in hand"
                : "";
        return "no path is " + Text.shorter(result.problem()) + " than "
                + Text.amount(result.lowerBound(), result.problem()) + inHand + ", but " + stop(limit)
                + (result.upperBound().orElse(-1) == result.lowerBound() ? " before all paths as good were tried" : "")
                + switch (limit) {
                    case NODES -> "; raise --max-nodes";
                    case TIME -> "; raise --time-limit";
                    case MEMORY -> "; raise --max-memory";
                    case DEPTH -> "; raise --depth-limit";
                    case STUCK -> "; raise --restarts";
                    case INTERRUPT -> "";
                    case PART -> "; join the checkpoints of all parts, and run without --part";
                };
    }

    /** What may follow the {@link #limit}, for a command that lets its user choose the search. */
    static String otherSearches(SearchResult result) {
        Limit limit = result.stopped().orElseThrow();
        Statistics work = result.statistics().orElseThrow();
        Problem problem = result.problem();
        String leaner = work.stored().isPresent() && limit == Limit.MEMORY
                ? ", or use -a idastar, which needs almost none"
                : "";
        boolean ordinary = problem.loose().isEmpty() && problem.metric() == Metric.SINGLE && !problem.hasCosts();
        if (!ordinary || (limit != Limit.NODES && limit != Limit.TIME && limit != Limit.MEMORY)) {
            return leaner;
        } else if (problem.size().cells() > Solver.MAX_CELLS_PROVED) {
            return work.algorithm() == Algorithm.BEAM
                    ? leaner
                    : leaner + ", or take a path that is not proved shortest "
                            + (result.upperBound().isPresent() ? "without --optimal" : "with -a beam");
        }
        boolean takesTables = (work.algorithm() == Algorithm.ASTAR || work.algorithm() == Algorithm.GREEDY)
                && !work.heuristic().orElse("").startsWith("pdb");
        return takesTables ? leaner + ", or try -H pdb" : leaner;
    }

    static String stop(Limit limit) {
        return switch (limit) {
            case NODES -> "the node limit was reached";
            case TIME -> "the time limit was reached";
            case MEMORY -> "the memory ran out";
            case DEPTH -> "the depth limit was reached";
            case STUCK -> "the climb is stuck on a board with no better child";
            case INTERRUPT -> "the search was interrupted";
            case PART -> "only this part is done";
        };
    }

    /** What to try after a path that is not proved shortest. */
    static String towardsShortest(Problem problem) {
        boolean plain = problem.loose().isEmpty() && !problem.hasCosts();
        return problem.size().cells() <= (plain ? Solver.MAX_CELLS_PROVED : MAX_CELLS_PROVED_UNDER_ANY_RULES)
                ? "the default algorithm and heuristic prove a " + Text.shortest(problem) + " path"
                : "--improve 10s looks for a " + Text.shorter(problem)
                        + " path; --optimal proves one, but may take hours or far longer";
    }

    private static String remedies(Problem unsolvable) {
        Swap swap = Swap.mending(unsolvable.numbered());
        StringJoiner goals = new StringJoiner(" or ", ", or use ", "").setEmptyValue("");
        for (Goal named : Goal.values()) {
            if (unsolvable.loose().isEmpty()
                    && Puzzle.of(unsolvable.start(), named).solvable()) {
                goals.add("--goal " + named);
            }
        }
        return Printable.of("to make it solvable, swap tiles " + unsolvable.labelOf(swap.lesser()) + " and "
                        + unsolvable.labelOf(swap.greater()))
                + goals;
    }

    private static String sum(Parity parity) {
        String row = parity.rowCounts() ? " + blank in row " + parity.blankRow() : "";
        return Text.count(parity.inversions(), "inversion") + row + (parity.even() ? " (even)" : " (odd)");
    }
}
