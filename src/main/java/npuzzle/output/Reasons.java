package npuzzle.output;

import java.util.StringJoiner;
import npuzzle.board.Goal;
import npuzzle.board.Parity;
import npuzzle.board.Puzzle;
import npuzzle.lab.Rules;
import npuzzle.lab.Swap;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;

/** Why a puzzle ended as it did, and what to try next. */
final class Reasons {
    private static final int MOST_CELLS_SHOWN = 25;

    private Reasons() {}

    static String parity(Puzzle puzzle, Rules rules) {
        if (rules.loose() != null) {
            String goal = puzzle.size().cells() <= MOST_CELLS_SHOWN
                    ? Printable.of(rules.loose().goal() + " ")
                    : "";
            return puzzle.solvable()
                    ? "a board that meets the goal " + goal + "has the start's parity, so a path exists"
                    : "no board that meets the goal " + goal + "has the start's parity, and no move changes odd to even"
                            + swap(puzzle, rules);
        }
        Parity start = Parity.of(puzzle.start());
        Parity goal = Parity.of(puzzle.goal());
        String facts = "the start has " + sum(start) + " and the goal has " + sum(goal);
        if (start.even() == goal.even()) {
            return facts + ", so a path exists";
        }
        StringJoiner reachable = new StringJoiner(" or ", "; it can reach ", "").setEmptyValue("");
        for (Goal named : Goal.values()) {
            if (Puzzle.of(puzzle.start(), named).solvable()) {
                reachable.add("--goal " + named);
            }
        }
        return facts + ", and no move changes odd to even" + reachable + swap(puzzle, rules);
    }

    private static String swap(Puzzle unsolvable, Rules rules) {
        Swap swap = Swap.mending(unsolvable);
        return Printable.of("; to make it solvable, swap tiles " + rules.label(swap.lesser()) + " and "
                + rules.label(swap.greater()));
    }

    /** What is proved, and which limit to raise. */
    static String limit(Result.LimitReached reached, Rules rules) {
        return "no path is shorter than " + Words.moves(reached.lowerBound(), rules.metric()) + ", but "
                + stop(reached.limit())
                + switch (reached.limit()) {
                    case NODES -> "; raise --max-nodes";
                    case TIME -> "; raise --time-limit";
                    case MEMORY -> "; raise --max-memory";
                    case DEPTH -> "; raise --depth-limit";
                    case INTERRUPT -> "";
                    case PART -> "; join the checkpoints of all parts, and run without --part";
                };
    }

    /** What may follow the {@link #limit}, for a command that lets its user choose the search. */
    static String otherSearches(Result.LimitReached reached, Rules rules) {
        Result.Limit limit = reached.limit();
        if (!rules.ordinary()
                || (limit != Result.Limit.NODES && limit != Result.Limit.TIME && limit != Result.Limit.MEMORY)) {
            return "";
        }
        Statistics work = reached.statistics();
        boolean storesNodes = work.stored().isPresent();
        String leaner =
                storesNodes && limit == Result.Limit.MEMORY ? ", or use -a idastar, which needs almost none" : "";
        if (reached.puzzle().size().cells() > Solver.MAX_CELLS_PROVED) {
            return work.algorithm() == Algorithm.BEAM
                    ? leaner
                    : leaner + ", or take a path that is not proved shortest with -a beam and no --optimal";
        }
        boolean takesTables = (work.algorithm() == Algorithm.ASTAR || work.algorithm() == Algorithm.GREEDY)
                && !work.heuristic().orElse("").startsWith("pdb");
        return takesTables ? leaner + ", or try -H pdb" : leaner;
    }

    static String stop(Result.Limit limit) {
        return switch (limit) {
            case NODES -> "the node limit was reached";
            case TIME -> "the time limit was reached";
            case MEMORY -> "the memory ran out";
            case DEPTH -> "the depth limit was reached";
            case INTERRUPT -> "the search was interrupted";
            case PART -> "only this part is done";
        };
    }

    /** A path's length, and whether it is proved shortest. */
    static String length(Result.Solved solved, Rules rules) {
        int length = rules.length(solved.moves());
        return Words.moves(length, rules.metric()) + ", "
                + (length == solved.lowerBound()
                        ? "shortest"
                        : "not proved shortest (at least " + solved.lowerBound() + ")");
    }

    private static String sum(Parity parity) {
        String row = parity.rowCounts() ? " + blank in row " + parity.blankRow() : "";
        return Words.count(parity.inversions(), "inversion") + row + (parity.even() ? " (even)" : " (odd)");
    }
}
