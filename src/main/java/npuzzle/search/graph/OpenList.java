package npuzzle.search.graph;

import java.util.Arrays;
import java.util.PriorityQueue;
import npuzzle.machine.Memory;
import org.jspecify.annotations.Nullable;

/**
 * OPEN in order: least f, then largest g, then newest. Nodes that share g and h share a stack, so the heap holds only a
 * few stacks and a node costs four bytes.
 */
final class OpenList {
    private static final int SLOTS = 1 << 10;
    private static final int BYTES_OF_AN_EMPTY_BUCKET = 96;

    /** The nodes of one g and h. */
    static final class Bucket implements Comparable<Bucket> {
        final int g;
        final int h;
        private final double f;
        private final long serial;
        private int[] nodes = new int[4];
        private int size;

        private Bucket(int g, int h, double f, long serial) {
            this.g = g;
            this.h = h;
            this.f = f;
            this.serial = serial;
        }

        @Override
        public int compareTo(Bucket other) {
            if (f != other.f) {
                return f < other.f ? -1 : 1;
            }
            return g != other.g ? Integer.compare(other.g, g) : Long.compare(other.serial, serial);
        }
    }

    private final Memory.Lease memory;
    private final PriorityQueue<Bucket> filled = new PriorityQueue<>();
    /** Buckets that were each better than the last when they filled. Most are, and this spares them the heap. */
    private Bucket[] leading = new Bucket[16];

    private int leaders;

    /** Where new nodes go. A bucket that loses its slot only drains; its successor is newer, so it comes out first. */
    private final @Nullable Bucket[] receiving = new Bucket[SLOTS];

    private long bucketsMade;

    OpenList(Memory.Lease memory) {
        this.memory = memory;
    }

    void add(int node, double f, int g, int h) {
        Bucket bucket = receiving[slot(g, h)];
        if (bucket == null || bucket.g != g || bucket.h != h) {
            bucket = replace(bucket, f, g, h);
        }
        if (bucket.size == bucket.nodes.length) {
            memory.take(2L * bucket.size);
            bucket.nodes = Arrays.copyOf(bucket.nodes, bucket.size + bucket.size / 2);
        }
        if (bucket.size == 0) {
            enter(bucket);
        }
        bucket.nodes[bucket.size++] = node;
    }

    /** The bucket whose nodes come first. */
    Bucket leastF() {
        Bucket queued = filled.peek();
        return queued != null && (leaders == 0 || queued.compareTo(leading[leaders - 1]) < 0)
                ? queued
                : leading[leaders - 1];
    }

    /** Takes the newest node of the {@link #leastF} bucket. */
    int removeFrom(Bucket best) {
        if (--best.size == 0) {
            if (leaders > 0 && leading[leaders - 1] == best) {
                leaders--;
            } else {
                filled.remove();
            }
            if (receiving[slot(best.g, best.h)] != best) {
                discard(best);
            }
        }
        return best.nodes[best.size];
    }

    /** The least g + h of any node here, whatever f orders them by. */
    int leastCost() {
        int least = Integer.MAX_VALUE;
        for (Bucket bucket : filled) {
            least = Math.min(least, bucket.g + bucket.h);
        }
        for (int i = 0; i < leaders; i++) {
            least = Math.min(least, leading[i].g + leading[i].h);
        }
        return least;
    }

    private void enter(Bucket bucket) {
        if (leaders > 0 && bucket.compareTo(leading[leaders - 1]) > 0) {
            filled.add(bucket);
            return;
        }
        if (leaders == leading.length) {
            leading = Arrays.copyOf(leading, 2 * leaders);
        }
        leading[leaders++] = bucket;
    }

    private Bucket replace(@Nullable Bucket old, double f, int g, int h) {
        if (old != null && old.size == 0) {
            discard(old);
        }
        memory.take(BYTES_OF_AN_EMPTY_BUCKET);
        Bucket bucket = new Bucket(g, h, f, bucketsMade++);
        receiving[slot(g, h)] = bucket;
        return bucket;
    }

    private void discard(Bucket bucket) {
        memory.take(-BYTES_OF_AN_EMPTY_BUCKET - 4L * (bucket.nodes.length - 4));
    }

    private static int slot(int g, int h) {
        return (8 * g + 129 * (g + h)) & (SLOTS - 1);
    }
}
