package npuzzle.search.proof;

import java.util.ArrayList;
import java.util.List;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Puzzle;
import npuzzle.pattern.Database;
import npuzzle.pattern.View;
import npuzzle.search.Budget;

/**
 * The paths of one puzzle that a search tries.
 *
 * @param puzzle as it is seen from the end
 * @param views those of the tables that the search looks up. They only cut off paths that cannot keep within a bound
 */
record Tree(End end, Puzzle puzzle, Database tables, List<View> views, MoveAutomaton automaton) {
    Tree(End end, Puzzle puzzle, Database tables, MoveAutomaton automaton) {
        this(end, puzzle, tables, tables.views(), automaton);
    }

    /** Under the two views that make it smallest at a bound. A third view would cost as much time as it saves. */
    Tree underBestPair(int bound, Budget budget) {
        List<Tree> trees = new ArrayList<>();
        for (int second = 1; second < views.size(); second++) {
            for (View first : views.subList(0, second)) {
                trees.add(new Tree(end, puzzle, tables, List.of(first, views.get(second)), automaton));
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
        return new TreeSampler(puzzle, views, automaton).expansions(bound, budget);
    }

    /** The same for two searches exactly when they try the same paths, whatever their tables. */
    String name(int bound) {
        return end + "/" + bound + "/" + Integer.toHexString(automaton.fingerprint());
    }
}
