package npuzzle.search.beam;

import java.util.Arrays;

/** The children of a beam's leaves, in the order of their parents. It picks those that the beam keeps. */
final class Children {
    private static final int BUCKETS = 256;
    private static final int MIN_REMEMBERED = 1 << 13;

    final int[] parents;
    final char[] blanks;
    final int[] scores;
    final long[] hashes;

    /** Empty unless moves differ in cost. */
    final int[] wastes;

    private final int width;
    private final long blankKey;
    private final int[] ranks;
    private final int[] histogram = new int[BUCKETS];

    /** The hashes of recent boards. A newer one overwrites an older, which costs only a duplicate now and then. */
    private final int[] seen;

    /** Beside each of those, the waste of its path. */
    private final int[] seenWastes;

    private int count;

    Children(int width, BeamProblem problem, long blankKey) {
        this.blankKey = blankKey;
        this.width = width;
        int most = problem.branching() * (width + 1);
        parents = new int[most];
        blanks = new char[most];
        scores = new int[most];
        hashes = new long[most];
        ranks = new int[most];
        seen = new int[Integer.highestOneBit(Math.max(MIN_REMEMBERED, 8 * width))];
        wastes = new int[problem.hasCosts() ? most : 0];
        seenWastes = new int[problem.hasCosts() ? seen.length : 0];
    }

    int count() {
        return count;
    }

    void clear() {
        count = 0;
    }

    void add(int parent, int blank, int score, int rank, long hash) {
        parents[count] = parent;
        blanks[count] = (char) blank;
        scores[count] = score;
        hashes[count] = hash;
        ranks[count++] = rank;
    }

    /** Keeps, in their order, those of least rank that the beam has room for. A histogram finds the cut. */
    void keepBest() {
        if (count <= width) {
            return;
        }
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, ranks[i]);
            most = Math.max(most, ranks[i]);
        }
        int shift = Integer.SIZE - Integer.numberOfLeadingZeros((most - least) / BUCKETS);
        Arrays.fill(histogram, 0);
        for (int i = 0; i < count; i++) {
            histogram[(ranks[i] - least) >> shift]++;
        }
        int cut = 0;
        int room = width;
        while (histogram[cut] < room) {
            room -= histogram[cut++];
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int bucket = (ranks[i] - least) >> shift;
            copy(i, kept);
            kept += bucket == cut ? (room-- > 0 ? 1 : 0) : (bucket - cut) >>> 31;
        }
        count = kept;
    }

    /** Drops the boards that the beam has held before, unless they are now reached more cheaply. */
    void keepNew() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long hash = hashes[i] + blanks[i] * blankKey;
            int slot = (int) (hash >>> 40) & (seen.length - 1);
            int check = (int) (hash >>> 8) | 1;
            copy(i, kept);
            if (seenWastes.length > 0 && (seen[slot] != check || wastes[i] - seenWastes[slot] < 0)) {
                seenWastes[slot] = wastes[i];
                seen[slot] = 0;
            }
            kept += seen[slot] == check ? 0 : 1;
            seen[slot] = check;
        }
        count = kept;
    }

    private void copy(int from, int to) {
        parents[to] = parents[from];
        blanks[to] = blanks[from];
        scores[to] = scores[from];
        hashes[to] = hashes[from];
        if (wastes.length > 0) {
            wastes[to] = wastes[from];
        }
    }
}
