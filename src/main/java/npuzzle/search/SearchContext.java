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
public record SearchContext(
        Puzzle puzzle,
        Options options,
        @Nullable Observer observer,
        Budget budget,
        Incumbent incumbent,
        TableSupply tables,
        Automata automata) {

    /** The heuristic that was named, or else another. Any tables are fetched, and the statistics names the outcome. */
    public Heuristic heuristicOr(Heuristic otherwise, SearchStatistics statistics) {
        HeuristicChoice named = options.heuristic();
        statistics.guidedBy(named == null ? otherwise.name() : named.name());
        Heuristic ready = named == null ? otherwise : named.ready(tables, puzzle.goal(), budget);
        statistics.guidedBy(ready.name());
        return ready;
    }
}
