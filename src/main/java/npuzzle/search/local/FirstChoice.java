package npuzzle.search.local;

import java.util.Set;
import npuzzle.search.SearchContext;

/** First-choice hill climbing: makes the children in a random order, and moves to the first that is better. */
public final class FirstChoice extends LocalSearch {
    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.HEURISTIC, Ability.RESTARTS, Ability.SEED);
    }

    @Override
    void climb(Walk walk, SearchContext context) {
        boolean moved = true;
        while (moved && !walk.atGoal()) {
            moved = takeFirstBetter(walk);
        }
    }

    private static boolean takeFirstBetter(Walk walk) {
        int[] untried = walk.expand().clone();
        for (int left = untried.length; left > 0; left--) {
            int drawn = walk.random().nextInt(left);
            int h = walk.evaluate(untried[drawn]);
            if (h < walk.h()) {
                walk.take(untried[drawn], h);
                return true;
            }
            untried[drawn] = untried[left - 1];
        }
        return false;
    }
}
