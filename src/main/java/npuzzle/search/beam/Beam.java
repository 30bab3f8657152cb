package npuzzle.search.beam;

import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * One beam search of one solvable puzzle: breadth first, but each depth keeps only its least disordered boards. No board
 * is copied. A {@link Tour} carries the only one from leaf to leaf.
 */
public final class Beam {
    /** A place in the beam has a leaf with its share of two tours, three children and eight hashes. */
    static final int BYTES_PER_PLACE = 160;

    /** A cell has its share of the guide's tables. */
    static final int BYTES_PER_CELL = 500;

    /** A move that gains less than this, on average, is better left to the {@link Repair}. */
    private static final int STEP_PENALTY = Weights.UNIT / 10;

    private static final int LEAVES_BETWEEN_CHECKS = 4096;

    private final PaddedBoard board;
    private final LearnedEvaluation disorder;
    private final Tour tour;
    private final Children children;

    /** By cell: what is added to a board's rank when its blank is there. */
    private final int[] potential;

    private final @Nullable Drift drift;

    /** A board's hash sums, over its tiles, the tile's key times how far its cell's key is from its home's. */
    private final long[] tileKeys;

    private final long[] cellKeys;

    /** By leaf. The goal's hash is 0. */
    private final long[] hashes;

    /** By leaf: how much its disorder exceeds that of the leader, the least disordered leaf. */
    private final int[] scores;

    private final int patience;
    private int leader;

    /** The leader's disorder, less that of the remembered leaf, plus the {@link #STEP_PENALTY} for the moves between them. */
    private long lag;

    private boolean solved;

    public Beam(Puzzle puzzle, Weights weights, int width) {
        board = new PaddedBoard(puzzle);
        disorder = new LearnedEvaluation(board, weights);
        tour = new Tour(board, width);
        children = new Children(width);
        potential = new int[board.tiles.length];
        drift = Drift.matters(board) ? new Drift(board, disorder, potential) : null;
        hashes = new long[width];
        scores = new int[width];
        patience = drift == null ? patience(board.size) : 3 * patience(board.size) + board.size.cells();
        tileKeys = new long[board.tiles.length];
        cellKeys = new long[board.tiles.length];
        SplittableRandom random = new SplittableRandom(1);
        for (int cell : board.cells) {
            tileKeys[cell] = random.nextLong() | 1;
            cellKeys[cell] = random.nextLong();
        }
        for (int cell : board.cells) {
            hashes[0] += cell == board.blank() ? 0 : hashChange(board.tiles[cell], board.tiles[cell], cell);
        }
    }

    /** For how many moves a beam goes on without a gain. One that drifts gets more. */
    static int patience(Size size) {
        return 30 + 4 * (size.width() + size.height());
    }

    /**
     * Searches until it meets the goal, stalls or gets too deep.
     *
     * @param visitor is told the number of each leaf, while {@link #pathToVisited} leads there
     * @return the path to the goal, or else to the best board that it saw
     */
    public Moves search(int maxDepth, Budget budget, IntConsumer visitor) {
        while (tour.leaves() > 0 && tour.depth() <= Math.min(maxDepth, tour.rememberedDepth() + patience)) {
            children.clear();
            if (drift != null) {
                drift.follow();
            }
            for (int leaf = 0; leaf < tour.leaves(); leaf++) {
                tour.visit(leaf);
                visitor.accept(leaf);
                if ((leaf + 1) % LEAVES_BETWEEN_CHECKS == 0) {
                    budget.checkTime();
                }
                solved = hashes[leaf] == 0;
                if (solved || (leaf == leader && lag < 0)) {
                    tour.remember();
                    lag = 0;
                }
                if (solved) {
                    return tour.rememberedPath();
                }
                expand(leaf);
            }
            budget.count(tour.leaves(), children.count());
            budget.check();
            advance();
        }
        return tour.rememberedPath();
    }

    public boolean solved() {
        return solved;
    }

    public int depth() {
        return tour.depth();
    }

    public int leaves() {
        return tour.leaves();
    }

    public Moves pathToVisited() {
        return tour.pathToVisited();
    }

    private void expand(int leaf) {
        int to = board.blank();
        int previous = tour.previousBlank();
        for (int moves = board.legalMoves(to); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int from = to + board.step(move);
            if (from != previous) {
                int score = scores[leaf] + disorder.change(board, move);
                long hash = hashes[leaf] + hashChange(board.tiles[from], from, to);
                children.add(leaf, from, score, score + potential[from], hash);
            }
        }
    }

    private long hashChange(int tile, int from, int to) {
        return tileKeys[tile] * (cellKeys[to] - cellKeys[from]);
    }

    private void advance() {
        children.keepBest();
        children.keepNew();
        int count = children.count();
        tour.grow(children.parents, children.blanks, count);
        System.arraycopy(children.hashes, 0, hashes, 0, count);
        leader = 0;
        for (int leaf = 1; leaf < count; leaf++) {
            leader = children.scores[leaf] < children.scores[leader] ? leaf : leader;
        }
        for (int leaf = 0; leaf < count; leaf++) {
            scores[leaf] = children.scores[leaf] - children.scores[leader];
        }
        lag += children.scores[leader] + STEP_PENALTY;
    }
}
