package npuzzle.search.idastar;

import java.util.Arrays;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.board.Board;
import npuzzle.heuristic.evaluator.Manhattan;
import npuzzle.search.Adjacency;
import npuzzle.search.Budget;
import npuzzle.search.NodeCounter;

/**
 * Rules out subtrees under Manhattan distance, with no branch that depends on a board. It works on many nodes at once
 * and keeps no path, so it cannot say where a goal is.
 *
 * <p>A node is two longs. The first is its board, at four bits a cell, rotated so that the blank is lowest: {@code 1
 * 2/0 3} is {@code 0x2100_0000_0000_0030}. The second is its head. From the lowest up, that holds four bits each for
 * the moves still to make, the moves that lower h, and the blank's cell. Then come the slack, which is how often h may
 * still rise, and from bit 32 the automaton's state.
 */
final class ManhattanSweep {
    static final int MAX_CELLS = 16;

    private static final int AT_ONCE = 128;
    private static final int NEARER = 4;
    private static final int BLANK = 8;
    private static final int SLACK = 12;
    private static final int LEGAL = 16;
    private static final int MOVE = 30;

    /** The last nodes under a limit are left to the caller, which stops at the exact count. */
    private static final int NODES_LEFT_TO_CALLER = 4096;

    private final Budget budget;
    private final Adjacency adjacency;
    private final long goal;
    private final int rowBits;

    /**
     * By the blank's cell and two tiles, four bits each, a bit for each move that lowers h. The lower tile is the one
     * that up or left would slide, and the higher is for right and down.
     */
    private final byte[] nearer = new byte[MAX_CELLS << BLANK];

    /**
     * By a head's lowest 12 bits, all about its next move. The lowest byte is the board's rotation. The blank's new
     * cell and the slack that the move takes lie as in a head. Above them are that cell's legal moves, and the move.
     */
    private final int[] slides = new int[1 << SLACK];

    private final long[] parents = new long[2 * AT_ONCE];
    private long[] stack = new long[8 * AT_ONCE];
    private int children;

    ManhattanSweep(Board goal, Budget budget) {
        this.budget = budget;
        this.goal = pack(goal.tiles(), goal.blank());
        adjacency = new Adjacency(goal.size(), MoveOrder.MOVES);
        rowBits = 4 * goal.size().width();
        Manhattan manhattan = new Manhattan(goal);
        for (int blank = 0; blank < goal.size().cells(); blank++) {
            for (int moves = adjacency.legalMoves(blank); moves != 0; moves &= moves - 1) {
                int move = Integer.numberOfTrailingZeros(moves);
                int next = adjacency.neighbour(blank, move);
                int slide =
                        move << MOVE | adjacency.legalMoves(next) << LEGAL | next << BLANK | (4 * (next - blank) & 63);
                for (int low = 1 << move; low < 1 << BLANK; low += 2 << move) {
                    slides[blank << BLANK | low] = slide | (~low >> NEARER >> move & 1) << SLACK;
                }
                for (int tile = 1; tile < goal.size().cells(); tile++) {
                    boolean lowers = manhattan.distance(tile, blank) < manhattan.distance(tile, next);
                    for (int other = 0; lowers && other < MAX_CELLS; other++) {
                        nearer[blank << BLANK | (move < 2 ? other << 4 | tile : tile << 4 | other)] |=
                                (byte) (1 << move);
                    }
                }
            }
        }
    }

    /** Whether no goal lies below a board that is not the goal. Only then are its subtree's nodes counted. */
    boolean rulesOut(int[] tiles, int blank, int state, int slack, MoveAutomaton automaton, NodeCounter counter) {
        int moves = adjacency.legalMoves(blank) & MoveAutomaton.allowed(state);
        int top = push(stack, 0, pack(tiles, blank), state, slack << SLACK, blank << BLANK, moves);
        int made = 1;
        children = Integer.bitCount(moves);
        long expanded = 0;
        long generated = 0;
        while (top >= 0 && budget.nodesLeft() > NODES_LEFT_TO_CALLER && counter.check()) {
            counter.add(made, children);
            expanded += made;
            generated += children;
            if (top == 0) {
                return true;
            }
            made = Math.min(top / 2, AT_ONCE);
            stack = top + 2 * made > stack.length ? Arrays.copyOf(stack, 2 * stack.length) : stack;
            top = makeOneChildEach(top - 2 * made, 2 * made, automaton);
        }
        counter.close();
        budget.count(-expanded, -generated);
        return false;
    }

    /**
     * Makes the next child of each node above the bottom. Returns the stack's new top, or -1 if one may be the goal.
     */
    private int makeOneChildEach(int bottom, int length, MoveAutomaton automaton) {
        System.arraycopy(stack, bottom, parents, 0, length);
        long[] onto = stack;
        int top = bottom;
        int grandchildren = 0;
        for (int i = 0; i < length; i += 2) {
            long parent = parents[i];
            long head = parents[i + 1];
            top = pushIfMovesAreLeft(onto, top, parent, head & (head - 1));

            int slide = slides[(int) head & ((1 << SLACK) - 1)];
            long rotated = Long.rotateRight(parent, slide);
            long board = (rotated & ~15) | Long.rotateRight(rotated & 15, slide);
            if (board == goal) {
                return -1;
            }
            int state = automaton.after((int) (head >>> 32), slide >>> MOVE);
            int slack = ((int) head & -1 << SLACK) - (slide & 1 << SLACK);
            int moves = slide >>> LEGAL & MoveAutomaton.allowed(state);
            grandchildren += Integer.bitCount(moves);
            top = push(onto, top, board, state, slack, slide & 15 << BLANK, moves);
        }
        children = grandchildren;
        return top;
    }

    /** The slack and the blank come shifted as in a head. With no slack, only the moves that lower h are left. */
    private int push(long[] onto, int top, long board, int state, int slack, int blank, int moves) {
        int inRow = ((int) board & 0xF0) | (int) (board >>> -4);
        int inColumn = ((int) (board >>> (rowBits - 4)) & 0xF0) | ((int) (board >>> -rowBits) & 15);
        int lowering = (nearer[blank | inRow] & 0b0110) | (nearer[blank | inColumn] & 0b1001);
        int withinBound = moves & (lowering | -slack >> 31);
        int head = slack | blank | lowering << NEARER | withinBound;
        return pushIfMovesAreLeft(onto, top, board, (long) state << 32 | head);
    }

    /** It always writes the node, and moves the top by 2 or by 0. */
    private static int pushIfMovesAreLeft(long[] onto, int top, long board, long head) {
        onto[top] = board;
        onto[top + 1] = head;
        return top + ((((int) head & 15) + 15) >> 3 & 2);
    }

    private static long pack(int[] tiles, int blank) {
        long board = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            board |= (long) tiles[cell] << (4 * cell);
        }
        return Long.rotateRight(board, 4 * blank);
    }
}
