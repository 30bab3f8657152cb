package npuzzle.automaton;

import java.util.Arrays;
import java.util.SplittableRandom;
import npuzzle.machine.Memory;

/**
 * Learns which move strings are redundant, after Taylor and Korf. A string is redundant if an earlier one (shorter, or
 * as long and tried first) has the same effect and keeps inside its bounding box, so that it is legal wherever
 * this one is.
 */
public final class Duplicates {
    /** Strings that span more cells than this are left out. They are rare, and too many to list. */
    public static final int MAX_SIDE = 5;

    private static final int SIDE = 2 * MAX_SIDE + 1;
    private static final int CENTRE = SIDE * SIDE / 2;
    private static final int[] STEP = {-SIDE, -1, 1, SIDE};
    private static final int STRING_BITS = 41;
    private static final long STRING_MASK = (1L << STRING_BITS) - 1;

    private final int width;
    private final int height;
    private final Memory.Lease memory;

    /** A piece of an endless board, on which a string is played. Each tile is named by the cell where it began. */
    private final int[] tiles = new int[SIDE * SIDE];
    /** Each cell's row and column as one bit of each half, so that a bounding box is the union of its cells. */
    private final int[] boxOf = new int[tiles.length];

    private final long[] cellKeys = new long[tiles.length];

    private long[] forbidden = MoveAutomaton.undoing();
    private int forbiddenCount = forbidden.length;
    private MoveAutomaton automaton = MoveAutomaton.NO_UNDOING;
    /** A hash table of the strings seen so far, by their effect. Each entry keeps more of the hash above its string. */
    private long[] known = new long[0];

    private int shortest;
    private int longest;
    private long visits;

    public Duplicates(int width, int height, Memory.Lease memory) {
        this.width = width;
        this.height = height;
        this.memory = memory;

        SplittableRandom random = new SplittableRandom(1);
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = cell;
            boxOf[cell] = 1 << (cell % SIDE) | 1 << (16 + cell / SIDE);
            cellKeys[cell] = random.nextLong();
        }
    }

    /** The automaton that forbids every redundant string of up to some length, which is at most 20. */
    public MoveAutomaton upTo(int length) {
        for (int trial = 1; trial <= length; trial++) {
            // One more move makes about three times as many strings.
            int slots = Integer.highestOneBit((int) Math.max(64, 7 * visits));
            if (slots > known.length) {
                memory.take(8L * (slots - known.length));
                known = new long[slots];
                fileAll(0, trial - 1);
            }
            int before = forbiddenCount;
            fileAll(trial, trial);
            automaton = forbiddenCount > before ? new MoveAutomaton(forbidden, forbiddenCount) : automaton;
        }
        return automaton;
    }

    private void fileAll(int shortest, int longest) {
        this.shortest = shortest;
        this.longest = longest;
        visits = 0;
        extend(MoveString.EMPTY, 0, MoveAutomaton.START, CENTRE, boxOf[CENTRE], 0);
    }

    private void extend(long string, int length, int state, int blank, int box, long effect) {
        visits++;
        if (length >= shortest) {
            file(string, box, effect);
        }
        for (int moves = length == longest ? 0 : MoveAutomaton.allowed(state); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int cell = blank + STEP[move];
            int grown = box | boxOf[cell];
            if (Integer.bitCount(grown & 0xFFFF) <= width && Integer.bitCount(grown >>> 16) <= height) {
                long change = key(cell) ^ key(blank);
                swap(tiles, cell, blank);
                change ^= key(cell) ^ key(blank);
                extend(
                        MoveString.plus(string, move),
                        length + 1,
                        automaton.after(state, move),
                        cell,
                        grown,
                        effect ^ change);
                swap(tiles, cell, blank);
            }
        }
    }

    /** Forbids the string in hand if it is new and an earlier one replaces it, else remembers it. */
    private void file(long string, int box, long effect) {
        int mask = known.length - 1;
        int slot = (int) effect & mask;
        for (; known[slot] != 0; slot = (slot + 1) & mask) {
            if (shortest == longest
                    && (known[slot] ^ effect) >>> STRING_BITS == 0
                    && replaces(known[slot] & STRING_MASK, box)) {
                forbidden =
                        forbiddenCount == forbidden.length ? Arrays.copyOf(forbidden, 2 * forbiddenCount) : forbidden;
                forbidden[forbiddenCount++] = string;
                return;
            }
        }
        known[slot] = (effect & ~STRING_MASK) | string;
    }

    /** Whether a string stays in a box and has the effect of the one in hand. Hashes are never trusted with that. */
    private boolean replaces(long string, int box) {
        int[] replayed = new int[tiles.length];
        Arrays.setAll(replayed, cell -> cell);
        for (int index = 0, blank = CENTRE; index < MoveString.length(string); index++) {
            int cell = blank + STEP[MoveString.move(string, index)];
            if ((boxOf[cell] & ~box) != 0) {
                return false;
            }
            swap(replayed, cell, blank);
            blank = cell;
        }
        return Arrays.equals(replayed, tiles);
    }

    private long key(int cell) {
        long product = cellKeys[cell] * (cellKeys[tiles[cell]] >>> 1 | 1);
        return product ^ product >>> 29;
    }

    private static void swap(int[] tiles, int a, int b) {
        int tile = tiles[a];
        tiles[a] = tiles[b];
        tiles[b] = tile;
    }
}
