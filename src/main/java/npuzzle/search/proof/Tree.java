package npuzzle.search.proof;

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
 * @param tables the tables, which only cut off paths that cannot keep within a bound
 */
record Tree(End end, Puzzle puzzle, Database tables, MoveAutomaton automaton) {
    List<View> views() {
        return tables.views();
    }

    /** About how many nodes a search under a bound expands. */
    double size(int bound, Budget budget) {
        return new TreeSampler(puzzle, views(), automaton).expansions(bound, budget);
    }

    /** The same for two searches exactly when they try the same paths, whatever their tables. */
    String name(int bound) {
        return end + "/" + bound + "/" + Integer.toHexString(automaton.fingerprint());
    }
}
