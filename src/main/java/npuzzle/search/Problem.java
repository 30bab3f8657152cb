package npuzzle.search;

import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.search.idastar.Automata;
import org.jspecify.annotations.Nullable;

/**
 * One solvable puzzle as an engine meets it.
 *
 * @param tables the solver's, which outlast this puzzle
 * @param automata likewise
 */
public record Problem(
        Puzzle puzzle,
        Options options,
        @Nullable Observer observer,
        Budget budget,
        Findings findings,
        TableSupply tables,
        Automata automata) {

    /** The heuristic that was named, or else another. Any tables are fetched, and the credit names the outcome. */
    public Heuristic heuristicOr(Heuristic otherwise, Credit credit) {
        HeuristicChoice named = options.heuristic();
        credit.guidedBy(named == null ? otherwise.name() : named.name());
        Heuristic ready = named == null ? otherwise : named.ready(tables, puzzle.goal(), budget);
        credit.guidedBy(ready.name());
        return ready;
    }
}
