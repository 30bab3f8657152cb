package npuzzle.search.local;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.board.RandomBoards;
import npuzzle.board.space.State;
import npuzzle.board.space.Step;
import npuzzle.board.space.Successors;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.machine.Memory;
import npuzzle.search.NodeCounter;
import npuzzle.search.SearchContext;

/** The current board of a local search, and the path to it. A step to a board on that path cuts the loop out. */
final class Walk implements AutoCloseable {
    private static final int BYTES_OF_A_VISIT = 128;

    /** A step, and the board that it led to. A board may be large, so a hash of 64 bits stands for it. */
    private record Visit(int step, long board) {}

    private final Evaluator heuristic;
    private final Successors successors;
    private final NodeCounter counter;
    private final Memory.Lease memory;
    private final Random random;
    private final State state;
    private final Deque<Visit> path = new ArrayDeque<>();
    private final Set<Long> boardsOnPath = new HashSet<>();
    private int h;

    Walk(SearchContext context, Evaluator heuristic) {
        this.heuristic = heuristic;
        successors = new Successors(context.space(), context.options().order());
        counter = new NodeCounter(context.budget());
        memory = context.budget().machine().memory().lease();
        random = RandomBoards.seeded(context.options().seed());
        state = context.space().start();
        h = heuristic.estimate(state.tiles());
        path.add(new Visit(Step.NONE, 0));
        boardsOnPath.add(0L);
    }

    int h() {
        return h;
    }

    boolean atGoal() {
        return h == 0 && state.isGoal();
    }

    Random random() {
        return random;
    }

    int anyOf(int[] steps) {
        return steps[random.nextInt(steps.length)];
    }

    /** Every step from the current board, even the one straight back. The budget may end the search here. */
    int[] expand() {
        return expandAfter(Step.NONE);
    }

    /** Generates the child that a step leads to, and returns its h. */
    int evaluate(int step) {
        counter.add(0, 1);
        return heuristic.afterStep(state, h, step);
    }

    /** Moves to a child that was {@link #evaluate}d. */
    void take(int step, int itsH) {
        int from = state.blank();
        long before = hashOfCells(from, step);
        state.play(step);
        h = itsH;
        long board = path.getLast().board() ^ before ^ hashOfCells(from, step);
        if (boardsOnPath.add(board)) {
            memory.take(BYTES_OF_A_VISIT);
            path.add(new Visit(step, board));
        }
        while (path.getLast().board() != board) {
            boardsOnPath.remove(path.removeLast().board());
            memory.take(-BYTES_OF_A_VISIT);
        }
    }

    /** Makes 8 to 12 random moves, none straight back. It stops early at the goal. */
    void wander() {
        int step = Step.NONE;
        for (int left = 8 + random.nextInt(5); left > 0 && !atGoal(); left--) {
            step = anyOf(expandAfter(step));
            take(step, evaluate(step));
        }
    }

    Moves path() {
        Moves.Builder moves = new Moves.Builder();
        path.stream().skip(1).forEach(visit -> Step.appendTo(moves, visit.step()));
        return moves.build();
    }

    @Override
    public void close() {
        counter.close();
        memory.close();
    }

    private int[] expandAfter(int lastStep) {
        counter.check();
        counter.add(1, 0);
        return successors.of(state, lastStep);
    }

    /** Zobrist's hash of the cells that a step changes. Multiplying and shifting stand in for his random numbers. */
    private long hashOfCells(int blank, int step) {
        long hash = 0;
        for (int i = 0, cell = blank; i <= Step.tiles(step); i++, cell += state.offset(step)) {
            long key = ((long) cell << 32 | state.tiles()[cell]) * 0x9E3779B97F4A7C15L;
            key = (key ^ key >>> 32) * 0xBF58476D1CE4E5B9L;
            hash ^= (key ^ key >>> 29) * 0x94D049BB133111EBL;
        }
        return hash;
    }
}
