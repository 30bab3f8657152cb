package npuzzle.search.idastar;

import npuzzle.automaton.MoveOrder;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.pattern.ExactTable;
import npuzzle.search.Budget;
import npuzzle.search.SearchStatistics;

/** What IDA* comes to under an exact table: it takes the first move that leads downhill, and never turns back. */
final class Descent {
    /** No board with an exact table is over 36 moves from its goal. */
    static final int MOST_NODES = 4 * 36;

    private Descent() {}

    static Moves path(Puzzle puzzle, ExactTable table, Budget budget, SearchStatistics statistics) {
        Moves.Builder path = new Moves.Builder();
        int blank = puzzle.start().blank();
        int rank = table.rank(puzzle);
        int distanceModulo4 = 2 * table.bit(rank, blank)
                + puzzle.size().distance(blank, puzzle.goal().blank()) % 2;
        int previous = -1;
        int generated = 0;
        for (int move = 0; rank != 0 || blank != puzzle.goal().blank(); move++) {
            int next = puzzle.size().neighbour(blank, MoveOrder.move(move));
            if (next < 0 || next == previous) {
                continue;
            }
            generated++;
            int nextRank = table.rankAfter(rank, blank, next);
            int lower = (distanceModulo4 - 1) & 3;
            if (table.bit(nextRank, next) == lower >> 1) {
                path.add(MoveOrder.move(move));
                previous = blank;
                blank = next;
                rank = nextRank;
                distanceModulo4 = lower;
                move = -1;
            }
        }
        budget.count(path.length(), generated);
        statistics.passes().add(new SearchStatistics.Pass(path.length(), path.length(), generated));
        return path.build();
    }
}
