package npuzzle.search.local;

import java.util.Set;
import npuzzle.board.space.Step;
import npuzzle.search.SearchContext;

/** Steepest ascent: moves to the child of least h, the first among equals, while that is less than the board's own. */
public final class HillClimbing extends LocalSearch {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.HEURISTIC, Ability.MOVE_ORDER, Ability.RESTARTS, Ability.SEED);
    }

    @Override
    void climb(Walk walk, SearchContext context) {
        while (!walk.atGoal()) {
            int best = Step.NONE;
            int least = walk.h();
            for (int step : walk.expand()) {
                int h = walk.evaluate(step);
                if (h < least) {
                    best = step;
                    least = h;
                }
            }
            if (best == Step.NONE) {
                return;
            }
            walk.take(best, least);
        }
    }
}
