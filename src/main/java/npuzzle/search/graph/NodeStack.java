package npuzzle.search.graph;

import java.util.Arrays;
import npuzzle.machine.Memory;

/** Nodes, last in and first out, at four bytes each. */
final class NodeStack {
    private final Memory.Lease memory;
    private int[] nodes = new int[16];
    private int size;

    NodeStack(Memory.Lease memory) {
        this.memory = memory;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void push(int node) {
        if (size == nodes.length) {
            memory.take(2L * size);
            nodes = Arrays.copyOf(nodes, size + size / 2);
        }
        nodes[size++] = node;
    }

    int pop() {
        return nodes[--size];
    }
}
