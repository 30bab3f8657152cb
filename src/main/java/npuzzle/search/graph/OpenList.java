package npuzzle.search.graph;

import java.util.Arrays;
import java.util.PriorityQueue;
import npuzzle.machine.Memory;
import org.jspecify.annotations.Nullable;

/**
 * OPEN in order: least f, then largest g, then newest. Nodes that share g and h share a bucket, which is a stack. So
 * the heap holds only buckets, and a node costs four bytes.
 */
final class OpenList {
    private static final int FEWEST_SLOTS = 1 << 10;
    private static final int BYTES_OF_AN_EMPTY_BUCKET = 96;

    /** The nodes of one g and h. */
    static final class Bucket implements Comparable<Bucket> {
        final int g;
        final int h;
        private final double f;
        private int[] nodes = new int[4];
        private int size;

        private Bucket(double f, int g, int h) {
            this.f = f;
            this.g = g;
            this.h = h;
        }

        int size() {
            return size;
        }

        /** The node that will be taken after so many others. */
        int peek(int place) {
            return nodes[size - 1 - place];
        }

        @Override
        public int compareTo(Bucket other) {
            return f != other.f ? Double.compare(f, other.f) : Integer.compare(other.g, g);
        }
    }

    private final Priority f;
    private final Memory.Lease memory;

    // Each bucket that holds nodes is in one of these two. Most are better than the last when they get their first
    // node, and those go on a stack, which is quicker than the heap.
    private final PriorityQueue<Bucket> heap = new PriorityQueue<>();
    private Bucket[] leading = new Bucket[16];
    private int leaders;

    /** All buckets by g and h, with open addressing. */
    private @Nullable Bucket[] slots = new Bucket[FEWEST_SLOTS];

    private int buckets;

    OpenList(Priority f, Memory.Lease memory) {
        this.f = f;
        this.memory = memory;
    }

    void add(int node, int g, int h) {
        Bucket bucket = slots[slot(g, h)];
        if (bucket == null) {
            bucket = newBucket(g, h);
        }
        if (bucket.size == bucket.nodes.length) {
            memory.take(4L * (bucket.size / 2));
            bucket.nodes = Arrays.copyOf(bucket.nodes, bucket.size + bucket.size / 2);
        }
        if (bucket.size == 0) {
            enter(bucket);
        }
        bucket.nodes[bucket.size++] = node;
    }

    /** The bucket whose nodes come first. */
    Bucket leastF() {
        Bucket queued = heap.peek();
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
                heap.remove();
            }
        }
        return best.nodes[best.size];
    }

    /** The least g + h of any node here, whatever f orders them by. */
    int leastCost() {
        int least = Integer.MAX_VALUE;
        for (Bucket bucket : slots) {
            least = bucket == null || bucket.size == 0 ? least : Math.min(least, bucket.g + bucket.h);
        }
        return least;
    }

    private void enter(Bucket bucket) {
        if (leaders > 0 && bucket.compareTo(leading[leaders - 1]) > 0) {
            heap.add(bucket);
            return;
        }
        if (leaders == leading.length) {
            leading = Arrays.copyOf(leading, 2 * leaders);
        }
        leading[leaders++] = bucket;
    }

    /** The slot that holds a bucket, or else the free one where it belongs. */
    private int slot(int g, int h) {
        int mask = slots.length - 1;
        int at = ((g * 0x9E3779B1 + h * 0x85EBCA6B) >>> 10) & mask;
        for (Bucket bucket = slots[at]; bucket != null && (bucket.g != g || bucket.h != h); bucket = slots[at]) {
            at = (at + 1) & mask;
        }
        return at;
    }

    private Bucket newBucket(int g, int h) {
        if (2 * buckets >= slots.length) {
            dropEmptyBuckets();
        }
        memory.take(BYTES_OF_AN_EMPTY_BUCKET);
        Bucket bucket = new Bucket(f.of(g, h), g, h);
        slots[slot(g, h)] = bucket;
        buckets++;
        return bucket;
    }

    /** The new slots are at most a quarter full, so this is seldom needed. */
    private void dropEmptyBuckets() {
        @Nullable Bucket[] old = slots;
        buckets = heap.size() + leaders;
        slots = new Bucket[Math.max(FEWEST_SLOTS, 8 * Integer.highestOneBit(buckets))];
        for (Bucket bucket : old) {
            if (bucket != null && bucket.size > 0) {
                slots[slot(bucket.g, bucket.h)] = bucket;
            } else if (bucket != null) {
                memory.take(-BYTES_OF_AN_EMPTY_BUCKET - 4L * (bucket.nodes.length - 4));
            }
        }
    }
}
