package npuzzle.search.proof;

import java.util.ArrayList;
import java.util.List;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Puzzle;
import npuzzle.pattern.Lookup;
import npuzzle.pattern.PatternDatabase;
import npuzzle.search.Budget;

/**
 * The paths of one puzzle that a search tries.
 *
 * @param puzzle as it is seen from the end
 * @param lookups those of the tables that the search looks up. They only cut off paths that cannot keep within a bound
 */
record Tree(End end, Puzzle puzzle, PatternDatabase tables, List<Lookup> lookups, MoveAutomaton automaton) {
    Tree(End end, Puzzle puzzle, PatternDatabase tables, MoveAutomaton automaton) {
        this(end, puzzle, tables, tables.lookups(), automaton);
    }

    /** Under the two lookups that make it smallest at a bound. A third lookup would cost as much time as it saves. */
    Tree underBestPair(int bound, Budget budget) {
        List<Tree> trees = new ArrayList<>();
        for (int second = 1; second < lookups.size(); second++) {
            for (Lookup first : lookups.subList(0, second)) {
                trees.add(new Tree(end, puzzle, tables, List.of(first, lookups.get(second)), automaton));
            }
        }
        double[] sizes = new double[trees.size()];
        budget.machine()
                .workers()
                .forEach(sizes.length, () -> i -> sizes[i] = trees.get(i).size(bound, budget));
        int best = 0;
        for (int i = 1; i < sizes.length; i++) {
            best = sizes[i] < sizes[best] ? i : best;
        }
        return trees.get(best);
    }

    /** About how many nodes a search under a bound expands. */
    double size(int bound, Budget budget) {
        return new TreeSampler(puzzle, lookups, automaton).expansions(bound, budget);
    }

    /** The same for two searches exactly when they try the same paths, whatever their tables. */
    String name(int bound) {
        return end + "/" + bound + "/" + Integer.toHexString(automaton.fingerprint());
    }
}
