package npuzzle.heuristic.adapter;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import npuzzle.board.Board;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.heuristic.evaluator.Misplaced;
import npuzzle.heuristic.evaluator.NearestTiles;
import npuzzle.heuristic.evaluator.PushDistance;

/** Adapts heuristics to a problem's rules. One that is admissible for the ordinary puzzle stays admissible. */
public final class Evaluators {
    private Evaluators() {}

    /**
     * A heuristic under some rules.
     *
     * @throws BadRequest if it needs one goal cell for each tile, and the rules give none
     */
    public static Evaluator of(Heuristic heuristic, StateSpace space) {
        if (space.isOrdinary()) {
            return of(heuristic, onlyGoal(heuristic.name(), space));
        } else if (heuristic == Heuristics.ZERO) {
            return Evaluator.ZERO;
        } else if (heuristic == Heuristics.MANHATTAN) {
            return space.pushes() ? new PushDistance(space) : new NearestTiles(space);
        } else if (heuristic == Heuristics.MISPLACED) {
            Evaluator misplaced = new Misplaced(space.goal(), space::leastCost);
            return space.pushes() ? inSteps(misplaced, space) : misplaced;
        }
        return inSteps(of(heuristic, onlyGoal(heuristic.name(), space)), space);
    }

    /**
     * A heuristic for the ordinary puzzle. The goal itself gets 0 whatever a plug-in says, for the searches rely on
     * that.
     */
    public static Evaluator of(Heuristic heuristic, Board goal) {
        ToIntFunction<Board> estimate = heuristic.towards(goal);
        if (estimate instanceof Evaluator evaluator) {
            return evaluator;
        }
        int[] goalTiles = goal.tiles();
        return tiles -> Arrays.equals(tiles, goalTiles) ? 0 : estimate.applyAsInt(Board.of(goal.size(), tiles));
    }

    /** The lower bound that Manhattan distance gives for the start. Unlike an estimate, it has no ceiling. */
    public static long manhattanDistance(StateSpace space) {
        int[] start = space.start().tiles();
        return space.pushes() ? new PushDistance(space).estimate(start) : new NearestTiles(space).sum(start);
    }

    /** The one board that a heuristic must be aimed at. It throws {@link BadRequest} if several meet the goal. */
    public static Board onlyGoal(String heuristic, StateSpace space) {
        Board goal = space.onlyGoal();
        if (goal == null) {
            throw new BadRequest("'" + heuristic + "' needs one goal cell for each tile, which alike tiles and partial"
                    + " goals do not give; a {heuristic} for those is manhattan, misplaced or zero");
        }
        return goal;
    }

    /**
     * Turns an estimate of slides into one of cost. No step slides more than one line of tiles, or costs less than the
     * cheapest move.
     */
    private static Evaluator inSteps(Evaluator slides, StateSpace space) {
        int most = space.longestStep();
        long least = space.leastCost();
        return space.countsSlides()
                ? slides
                : tiles -> (int) Math.min(Evaluator.CEILING, least * ((slides.estimate(tiles) + most - 1) / most));
    }
}
