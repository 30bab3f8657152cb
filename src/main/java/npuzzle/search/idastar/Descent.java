package npuzzle.search.idastar;

import npuzzle.automaton.MoveOrder;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.pattern.ExactTable;
import npuzzle.search.Budget;
import npuzzle.search.PathConsumer;

/**
 * IDA* under an exact table, which needs no search. At each board it takes the first move that leads nearer to the
 * goal.
 */
final class Descent implements Iteration {
    /** No board with an exact table is over 36 moves from its goal. */
    static final int MOST_NODES = 4 * 36;

    private final Budget budget;
    private final Moves path;
    private int generated;

    Descent(Puzzle puzzle, ExactTable table, Budget budget) {
        this.budget = budget;
        path = descend(puzzle, table);
    }

    @Override
    public int estimate() {
        return path.length();
    }

    @Override
    public long search(long bound, PathConsumer paths) {
        budget.count(path.length(), generated);
        paths.take(path);
        return bound;
    }

    private Moves descend(Puzzle puzzle, ExactTable table) {
        Moves.Builder moves = new Moves.Builder();
        int blank = puzzle.start().blank();
        int rank = table.rank(puzzle);
        int distanceModulo4 = 2 * table.bit(rank, blank)
                + puzzle.size().distance(blank, puzzle.goal().blank()) % 2;
        int previous = -1;

        for (int move = 0; rank != 0 || blank != puzzle.goal().blank(); move++) {
            int next = puzzle.size().neighbour(blank, MoveOrder.move(move));
            if (next < 0 || next == previous) {
                continue;
            }
            generated++;
            int nextRank = table.rankAfter(rank, blank, next);
            int lower = (distanceModulo4 - 1) & 3;
            if (table.bit(nextRank, next) == lower >> 1) {
                moves.add(MoveOrder.move(move));
                previous = blank;
                blank = next;
                rank = nextRank;
                distanceModulo4 = lower;
                move = -1;
            }
        }
        return moves.build();
    }
}
