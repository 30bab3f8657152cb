package npuzzle.heuristic.evaluator;

import java.util.Locale;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;

/** One of the heuristics that courses teach. It needs no lambda, for each of those would slow the start. */
public record Classic(Kind kind) implements Heuristic {
    /** Which one. */
    public enum Kind {
        ZERO,
        MISPLACED,
        MANHATTAN,
        LINEAR_CONFLICT,
        EUCLIDEAN,
        GASCHNIG,
        WALKING_DISTANCE,
        NILSSON
    }

    @Override
    public String name() {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public boolean admissible() {
        return kind != Kind.NILSSON;
    }

    @Override
    public Evaluator towards(Board goal) {
        return switch (kind) {
            case ZERO -> Evaluator.ZERO;
            case MISPLACED -> new Misplaced(goal.tiles(), tile -> 1);
            case MANHATTAN -> new Manhattan(goal);
            case LINEAR_CONFLICT -> new LinearConflict(goal);
            case EUCLIDEAN -> new Euclidean(goal);
            case GASCHNIG -> new Gaschnig(goal);
            case WALKING_DISTANCE -> new WalkingDistance(goal);
            case NILSSON -> new Nilsson(goal);
        };
    }
}
