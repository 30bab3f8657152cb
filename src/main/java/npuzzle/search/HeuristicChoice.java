package npuzzle.search;

import java.util.List;
import npuzzle.board.space.StateSpace;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.evaluator.Evaluators;
import npuzzle.pattern.PartitionSet;
import org.jspecify.annotations.Nullable;

/** A heuristic as settings name it, before any tables are fetched for it. */
public sealed interface HeuristicChoice {
    /** Every heuristic that has a name of its own. */
    List<HeuristicChoice> BUILT_IN = List.of(
            new Computed(Heuristics.ZERO),
            new Computed(Heuristics.MISPLACED),
            new Computed(Heuristics.MANHATTAN),
            new Computed(Heuristics.LINEAR_CONFLICT),
            new Computed(Heuristics.EUCLIDEAN),
            new Computed(Heuristics.GASCHNIG),
            new Computed(Heuristics.WALKING_DISTANCE),
            new Computed(Heuristics.NILSSON),
            new Tabled(PartitionSet.SMALL),
            new Tabled(PartitionSet.LARGE));

    String name();

    boolean admissible();

    /** The heuristic for a goal or, where its tables do not fit in memory, the strongest that does. */
    Heuristic ready(TableSupply tables, StateSpace space);

    static @Nullable HeuristicChoice named(String nameOrAlias) {
        String name = nameOrAlias.equals("hamming") ? Heuristics.MISPLACED.name() : nameOrAlias;
        for (HeuristicChoice choice : BUILT_IN) {
            if (choice.name().equals(name)) {
                return choice;
            }
        }
        return null;
    }

    /** One that is worked out from each board. */
    record Computed(Heuristic heuristic) implements HeuristicChoice {
        @Override
        public String name() {
            return heuristic.name();
        }

        @Override
        public boolean admissible() {
            return heuristic.admissible();
        }

        @Override
        public Heuristic ready(TableSupply tables, StateSpace space) {
            return heuristic;
        }
    }

    /** Pattern databases. */
    record Tabled(PartitionSet set) implements HeuristicChoice {
        @Override
        public String name() {
            return set.heuristicName();
        }

        @Override
        public boolean admissible() {
            return true;
        }

        @Override
        public Heuristic ready(TableSupply tables, StateSpace space) {
            return tables.patternDatabase(Evaluators.onlyGoal(name(), space), set);
        }
    }
}
