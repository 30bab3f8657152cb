package npuzzle.search.idastar;

import java.util.Arrays;
import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.pattern.ChildBatch;
import npuzzle.pattern.View;
import npuzzle.search.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search under pattern databases. Its time goes on waiting for table entries, so it takes several nodes
 * off its stack at once and looks all their children up together. The stack stays in path order, the first on top.
 */
final class PatternSearch implements BoundedSearch {
    /** More nodes at once hide more waiting, but run further past the goal. */
    private static final int NODES_AT_ONCE = 16;

    // A node is its head (automaton state, g, blank), its trail (its first moves after the prefix), and its views.
    private static final int HEAD = 0;
    private static final int TRAIL = 1;
    private static final int VIEWS = 2;
    private static final int G_SHIFT = 8;
    private static final int BLANK_MASK = (1 << G_SHIFT) - 1;
    private static final int STATE_SHIFT = 32;
    private static final long NO_PATH = 0;

    private final Board start;
    private final View[] views;
    private final int stride;
    private final Grid grid;
    /** For each blank cell and move, the slide as a batch wants it. */
    private final int[] slides;

    private final long[] root;
    private final int[] estimates;
    private final ChildBatch batch;

    private long[] stack;
    private int floor;
    private int top;
    private int bound;
    private long trailToGoal;
    private int expanded;
    private int generated;

    PatternSearch(Puzzle puzzle, List<View> views) {
        start = puzzle.start();
        this.views = views.toArray(new View[0]);
        stride = VIEWS + View.WORDS * this.views.length;
        grid = MoveOrder.grid(puzzle.size());
        slides = new int[4 * puzzle.size().cells()];
        for (int i = 0; i < slides.length; i++) {
            slides[i] = ChildBatch.slide(i % 4, Math.max(0, grid.neighbour(i / 4, i % 4)), i / 4);
        }
        root = new long[stride];
        estimates = new int[this.views.length];
        int[] tiles = start.tiles();
        int[] homes = puzzle.goal().cells();
        for (int view = 0; view < estimates.length; view++) {
            estimates[view] = this.views[view].describe(tiles, homes, root, VIEWS + View.WORDS * view);
        }
        batch = new ChildBatch(4 * NODES_AT_ONCE + 1, stride);
        stack = new long[16 * NODES_AT_ONCE * stride];
    }

    @Override
    public int estimate() {
        int largest = 0;
        for (int estimate : estimates) {
            largest = Math.max(largest, estimate);
        }
        return largest;
    }

    /** A move changes f by 0 or 2. */
    @Override
    public int nextBound() {
        return bound + 2;
    }

    @Override
    public @Nullable Moves search(Moves prefix, int bound, MoveAutomaton automaton, Meter meter) {
        this.bound = bound;
        // A trail holds only so many moves. The rest come from searching again below it, which is a tiny tree.
        Moves path = prefix;
        while (path.length() < bound) {
            if (!findTrail(path, automaton, meter)) {
                return null;
            }
            path = MoveString.appendTo(new Moves.Builder().add(path), trailToGoal)
                    .build();
        }
        return path;
    }

    private boolean findTrail(Moves prefix, MoveAutomaton automaton, Meter meter) {
        System.arraycopy(root, 0, stack, 0, stride);
        stack[HEAD] = (long) MoveAutomaton.START << STATE_SHIFT | start.blank();
        for (int view = 0; view < views.length; view++) {
            View.allow(stack, VIEWS + View.WORDS * view, bound - estimates[view]);
        }
        floor = 0;
        top = stride;
        trailToGoal = NO_PATH;
        expanded = 0;
        generated = 0;
        for (int g = 0; g < prefix.length() && top > floor; g++) {
            expand(1 << MoveOrder.number(prefix.get(g)), automaton);
        }
        stack[TRAIL] = MoveString.EMPTY;
        for (int due = meter.stride(); top > floor; expand(0b1111, automaton)) {
            if (generated >= due) {
                if (!meter.goOn(expanded, generated)) {
                    return false;
                }
                expanded = 0;
                generated = 0;
                due = meter.stride();
            }
        }
        meter.finish(expanded, generated);
        return trailToGoal != NO_PATH;
    }

    /** Replaces the nodes on top of the stack by those of their children that keep within the bound. */
    private void expand(int permittedMoves, MoveAutomaton automaton) {
        int bottom = Math.max(floor, top - NODES_AT_ONCE * stride);
        generate(bottom, permittedMoves);
        for (int view = 0; view < views.length; view++) {
            views[view].prune(batch, stack, VIEWS + View.WORDS * view);
        }
        extendPaths(automaton);
        push(bottom);
    }

    /** Writes all four moves of each node and keeps the allowed ones, which takes no branch to mispredict. */
    private void generate(int bottom, int permittedMoves) {
        int[] children = batch.slides;
        int count = 0;
        for (int node = bottom; node < top; node += stride) {
            long head = stack[node + HEAD];
            int blank = (int) head & BLANK_MASK;
            int moves = permittedMoves & grid.legalMoves(blank) & (int) (head >>> STATE_SHIFT);
            for (int move = 3; move >= 0; move--) {
                children[count] = slides[4 * blank + move] + ChildBatch.ofParent(node);
                count += moves >>> move & 1;
            }
            expanded++;
        }
        generated += count;
        batch.revive(count);
    }

    private void extendPaths(MoveAutomaton automaton) {
        for (int i = 0; i < batch.count; i++) {
            int child = batch.live[i];
            int slide = batch.slides[child];
            long head = stack[ChildBatch.parent(slide) + HEAD];
            long trail = stack[ChildBatch.parent(slide) + TRAIL];
            int state = automaton.after((int) (head >>> STATE_SHIFT), ChildBatch.move(slide));
            int g = ((int) head >>> G_SHIFT) + 1;
            batch.nodes[child * stride + HEAD] = (long) state << STATE_SHIFT | g << G_SHIFT | ChildBatch.from(slide);
            long full = -(trail >>> (2 * MoveString.MAX_LENGTH));
            batch.nodes[child * stride + TRAIL] =
                    (trail & full) | (MoveString.plus(trail, ChildBatch.move(slide)) & ~full);
        }
    }

    private void push(int bottom) {
        if (bottom + batch.count * stride > stack.length) {
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        int end = bottom;
        for (int i = 0; i < batch.count; i++) {
            int child = batch.live[i] * stride;
            if ((int) batch.nodes[child + HEAD] >>> G_SHIFT == bound) {
                // With g at the bound h is 0. What lies below comes later in order; what lies above may still come
                // first.
                trailToGoal = batch.nodes[child + TRAIL];
                floor = end;
            } else {
                System.arraycopy(batch.nodes, child, stack, end, stride);
                end += stride;
            }
        }
        top = end;
    }
}
