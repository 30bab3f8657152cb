package npuzzle.search.idastar;

import java.util.Arrays;
import java.util.function.Predicate;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.guide.Guide;
import npuzzle.search.Grid;
import org.jspecify.annotations.Nullable;

/** Depth-first search under any heuristic and on any size. It keeps its own stack, for a path may be very long. */
final class GuidedSearch implements BoundedSearch {
    // What the stack holds for each node on the way to the one in hand.
    private static final int BLANK = 0;
    private static final int ESTIMATE = 1;
    private static final int STATE = 2;
    private static final int UNTRIED = 3;
    private static final int FRAME = 4;

    private final Board start;
    private final int[] goal;
    private final Guide guide;
    private final Grid grid;
    private final int estimate;
    private int[] stack = new int[64 * FRAME];
    private int nextBound;

    GuidedSearch(Puzzle puzzle, Guide guide) {
        this.start = puzzle.start();
        this.goal = puzzle.goal().tiles();
        this.guide = guide;
        grid = new Grid(puzzle.size());
        estimate = guide.applyAsInt(start);
    }

    @Override
    public int estimate() {
        return estimate;
    }

    @Override
    public int nextBound() {
        return nextBound;
    }

    @Override
    public @Nullable Moves search(Moves prefix, int bound, MoveAutomaton automaton, Meter meter) {
        return search(prefix, bound, automaton, meter, path -> true);
    }

    /** Offers each path within the bound in turn, and returns the first that is taken. */
    @Nullable
    Moves search(Moves prefix, int bound, MoveAutomaton automaton, Meter meter, Predicate<Moves> take) {
        int[] tiles = start.tiles();
        int blank = start.blank();
        int h = estimate;
        int state = MoveAutomaton.START;
        int untried = movesAt(0, blank, state, prefix);
        int g = 0;
        int expanded = 1;
        int generated = 0;
        int stride = meter.stride();
        int least = Integer.MAX_VALUE;
        Moves found = null;
        while (found == null) {
            if (untried == 0) {
                if (g == 0) {
                    break;
                }
                int frame = --g * FRAME;
                tiles[blank] = tiles[stack[frame + BLANK]];
                blank = stack[frame + BLANK];
                tiles[blank] = 0;
                h = stack[frame + ESTIMATE];
                state = stack[frame + STATE];
                untried = stack[frame + UNTRIED];
                continue;
            }
            if (generated >= stride) {
                if (!meter.goOn(expanded, generated)) {
                    return null;
                }
                expanded = 0;
                generated = 0;
                stride = meter.stride();
            }
            int move = Integer.numberOfTrailingZeros(untried);
            untried &= untried - 1;
            int cell = grid.neighbour(blank, move);
            int tile = tiles[cell];
            tiles[blank] = tile;
            tiles[cell] = 0;
            int childH = guide.afterSlide(tiles, h, cell, blank);
            generated++;
            if (g + 1 + childH > bound) {
                least = Math.min(least, g + 1 + childH);
                tiles[cell] = tile;
                tiles[blank] = 0;
                continue;
            }
            push(g++, blank, h, state, untried);
            blank = cell;
            h = childH;
            state = automaton.after(state, move);
            if (h == 0 && Arrays.equals(tiles, goal)) {
                Moves path = path(g, blank);
                found = take.test(path) ? path : null;
                untried = 0;
            } else {
                untried = movesAt(g, blank, state, prefix);
                expanded++;
            }
        }
        nextBound = least;
        meter.finish(expanded, generated);
        return found;
    }

    private int movesAt(int g, int blank, int state, Moves prefix) {
        return g < prefix.length()
                ? 1 << prefix.get(g).ordinal()
                : grid.legalMoves(blank) & MoveAutomaton.allowed(state);
    }

    private void push(int g, int blank, int h, int state, int untried) {
        int frame = g * FRAME;
        if (frame == stack.length) {
            stack = Arrays.copyOf(stack, 2 * frame);
        }
        stack[frame + BLANK] = blank;
        stack[frame + ESTIMATE] = h;
        stack[frame + STATE] = state;
        stack[frame + UNTRIED] = untried;
    }

    private Moves path(int length, int lastBlank) {
        Moves.Builder path = new Moves.Builder();
        for (int g = 0; g < length; g++) {
            int next = g + 1 < length ? stack[(g + 1) * FRAME + BLANK] : lastBlank;
            int move = 0;
            while (grid.neighbour(stack[g * FRAME + BLANK], move) != next) {
                move++;
            }
            path.add(Grid.move(move));
        }
        return path.build();
    }
}
