package npuzzle.search.beam;

import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import npuzzle.board.Moves;
import npuzzle.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * One beam search: breadth first, but each depth keeps only the boards that the {@link LearnedEvaluation} scores best.
 * A step is a slide or a push, as the problem says. No board is copied. A {@link Tour} carries the only one from leaf
 * to leaf.
 */
public final class Beam {
    /** The bytes of the evaluation's tables, for each cell. */
    static final int BYTES_PER_CELL = 500;

    /** Steps that gain less than this, on average, are better left to the {@link Repair}. */
    private static final int STEP_PENALTY = Weights.UNIT / 10;

    /** Under costs a longer path may be cheaper, so the search goes on for this many steps after each solution. */
    private static final int STEPS_AFTER_A_SOLUTION = 12;

    private static final int LEAVES_BETWEEN_CHECKS = 4096;

    private final PaddedBoard board;
    private final LearnedEvaluation evaluation;
    private final @Nullable Detours detours;
    private final Tour tour;
    private final Children children;

    /** By cell: what is added to a board's rank when its blank is there. */
    private final int[] potential;

    private final @Nullable Drift drift;

    /** Each tile adds its key, times the key of its cell less that of its goal cell, to a board's hash. */
    private final long[] tileKeys;

    private final long[] cellKeys;

    /** By leaf. The hash is 0 when every tile is in its goal cell. */
    private final long[] hashes;

    /** By leaf: how much its score exceeds that of the leader, which is the leaf with the least score. */
    private final int[] scores;

    /** By leaf, under costs: the waste of its path. Only differences count, so it may overflow. */
    private final int[] wastes;

    private int wasteOfSolution;
    private int patience;
    private int leader;

    /**
     * How much the leader's score exceeds that of the best board so far, plus the penalty for the steps between them.
     */
    private long lag;

    private boolean solved;

    public Beam(BeamProblem problem, Weights weights, int width) {
        board = new PaddedBoard(problem);
        evaluation = new LearnedEvaluation(board, weights);
        detours = problem.hasCosts() ? new Detours(problem, board) : null;
        wastes = new int[problem.hasCosts() ? width : 0];
        tour = new Tour(board, width);
        potential = new int[board.tiles.length];
        drift = Drift.matters(board) ? new Drift(board, evaluation, potential) : null;
        hashes = new long[width];
        scores = new int[width];
        patience = drift == null ? problem.patience() : 3 * problem.patience() + board.size.cells();
        tileKeys = new long[board.noTile + 1];
        cellKeys = new long[board.tiles.length];
        SplittableRandom random = new SplittableRandom(1);
        for (int cell : board.cells) {
            tileKeys[cell] = random.nextLong() | 1;
            cellKeys[cell] = random.nextLong();
        }
        for (int cell : board.cells) {
            int tile = board.tiles[cell];
            hashes[0] += tile == board.noTile ? 0 : hashChange(tile, tile, cell);
        }
        // Where some tiles are ignored, the others do not tell where the blank is, so it needs a key of its own.
        children = new Children(width, problem, problem.isPartial() ? random.nextLong() : 0);
    }

    /** A leaf has its share of two tours, eight recent hashes, and its children. */
    static int bytesPerLeaf(BeamProblem problem) {
        return 94 + 22 * problem.branching() + (problem.hasCosts() ? 48 : 0);
    }

    /**
     * Searches until it meets the goal, stalls or gets too deep.
     *
     * @param visitor is told the number of each leaf, while {@link #pathToVisited} leads there
     */
    public void search(int maxDepth, Budget budget, IntConsumer visitor) {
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
                if (hashes[leaf] == 0 && board.blankMeetsGoal()) {
                    takeSolution(leaf);
                    if (detours == null) {
                        return;
                    }
                } else {
                    if (leaf == leader && lag < 0 && !solved) {
                        tour.remember();
                        lag = 0;
                    }
                    expand(leaf);
                }
            }
            budget.count(tour.leaves(), children.count());
            budget.check();
            advance();
        }
    }

    /** The path to the goal, or else to the best board so far. A search that was stopped has one too. */
    public Moves bestPath() {
        return bestPath(tour.rememberedDepth());
    }

    /** The first steps of that path. */
    public Moves bestPath(int steps) {
        return tour.rememberedPath(steps);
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

    private void takeSolution(int leaf) {
        int waste = detours == null ? 0 : wastes[leaf];
        if (!solved || waste - wasteOfSolution < 0) {
            tour.remember();
            solved = true;
            wasteOfSolution = waste;
            patience = STEPS_AFTER_A_SOLUTION;
        }
    }

    private void expand(int leaf) {
        int blank = board.blank();
        for (int moves = board.legalMoves(blank) & ~tour.needlessMoves(); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int score = scores[leaf];
            long hash = hashes[leaf];
            // Each further tile that a push takes along gives one more child.
            while (true) {
                int to = board.blank();
                int from = to + board.step(move);
                score += evaluation.change(board, move);
                hash += hashChange(board.tiles[from], from, to);
                if (detours == null) {
                    children.add(leaf, from, score, score + potential[from], hash);
                } else {
                    addUnderCosts(detours, leaf, move, score, hash);
                }
                if (!board.pushes || (board.legalMoves(from) & (1 << move)) == 0) {
                    break;
                }
                board.play(move);
            }
            if (board.blank() != blank) {
                board.slide(board.blank(), blank);
                board.putBlank(blank);
            }
        }
    }

    /** Once there is a solution, a child that has wasted as much can lead to no cheaper one. */
    private void addUnderCosts(Detours detours, int leaf, int move, int evaluated, long hash) {
        int from = board.blank() + board.step(move);
        int waste = detours.waste(from, move);
        if (!solved || wastes[leaf] + waste - wasteOfSolution < 0) {
            int score = evaluated + detours.toll(from, waste);
            children.wastes[children.count()] = wastes[leaf] + waste;
            children.add(leaf, from, score, score + potential[from], hash);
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
        System.arraycopy(children.wastes, 0, wastes, 0, Math.min(count, wastes.length));
        leader = 0;
        for (int leaf = 1; leaf < count; leaf++) {
            leader = children.scores[leaf] < children.scores[leader] ? leaf : leader;
        }
        for (int leaf = 0; leaf < count; leaf++) {
            scores[leaf] = children.scores[leaf] - children.scores[leader];
        }
        lag += children.scores[leader] + STEP_PENALTY + (detours == null ? 0 : detours.rebate);
    }
}
