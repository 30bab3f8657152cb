package npuzzle.search;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.space.StateSpace;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.pattern.PartitionSet;
import org.jspecify.annotations.Nullable;

/** A heuristic as settings name it, before any tables are fetched for it. */
public sealed interface HeuristicChoice {
    /** Every heuristic that has a name of its own. */
    static List<HeuristicChoice> builtIn() {
        List<HeuristicChoice> choices = new ArrayList<>();
        for (Heuristic heuristic : Heuristics.ALL) {
            choices.add(new Computed(heuristic));
        }
        choices.add(new Tabled(PartitionSet.SMALL));
        choices.add(new Tabled(PartitionSet.LARGE));
        return choices;
    }

    String name();

    boolean admissible();

    /** The heuristic for a goal or, where its tables do not fit in memory, the strongest that does. */
    Heuristic ready(TableSupply tables, StateSpace space);

    static @Nullable HeuristicChoice named(String nameOrAlias) {
        String name = nameOrAlias.equals("hamming") ? Heuristics.MISPLACED.name() : nameOrAlias;
        for (HeuristicChoice choice : builtIn()) {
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
