package npuzzle.search.local;

import java.util.Set;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.Limit;
import npuzzle.machine.Stopped;
import npuzzle.search.SearchContext;

/** Simulated annealing: tries a random move, and takes one that raises h by delta with probability e^(-delta / T). */
public final class Annealing extends LocalSearch {
    private static final long USUAL_NODES = 1_000_000;

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.HEURISTIC, Ability.SEED);
    }

    /** T falls geometrically, from the cost of the dearest move to a quarter of that of the cheapest. */
    @Override
    void climb(Walk walk, SearchContext context) {
        long allowed = context.budget().nodesLeft();
        long nodes = allowed == Long.MAX_VALUE ? USUAL_NODES : allowed;
        double temperature = dearestMove(context.space());
        double cooling = StrictMath.pow(context.space().leastCost() / 4.0 / temperature, 1.0 / (double) nodes);
        for (long tried = 0; !walk.atGoal(); tried++, temperature *= cooling) {
            if (tried == nodes) {
                throw new Stopped(Limit.NODES);
            }
            int step = walk.anyOf(walk.expand());
            int h = walk.evaluate(step);
            int delta = h - walk.h();
            if (delta <= 0 || walk.random().nextDouble() < StrictMath.exp(-delta / temperature)) {
                walk.take(step, h);
            }
        }
    }

    private static int dearestMove(StateSpace space) {
        int dearest = 1;
        for (int kind : space.start().tiles()) {
            for (int direction = 0; direction < 4 && kind != 0; direction++) {
                dearest = Math.max(dearest, space.cost(kind, direction));
            }
        }
        return dearest;
    }
}
