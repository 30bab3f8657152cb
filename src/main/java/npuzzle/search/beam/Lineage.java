package npuzzle.search.beam;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Moves;
import npuzzle.search.Grid;

/**
 * Where each board of a beam came from, in four bits a board: one for each of its moves that the next layer kept. Layers
 * keep their parents' order, so the nth bit that is set made the nth board.
 */
final class Lineage {
    private final List<long[]> layers = new ArrayList<>();

    /** The bits for a layer's children, in which the caller sets bit {@code 4 * parent + move}. */
    long[] addLayer(int parents) {
        long[] taken = new long[parents / 16 + 1];
        layers.add(taken);
        return taken;
    }

    Moves pathTo(int depth, int node) {
        Moves.Builder back = new Moves.Builder();
        for (int at = depth - 1, child = node; at >= 0; at--) {
            int bit = nthBit(layers.get(at), child);
            back.add(Grid.move(bit % 4).opposite());
            child = bit / 4;
        }
        return back.build().inverse();
    }

    private static int nthBit(long[] bits, int n) {
        int word = 0;
        int before = n;
        while (Long.bitCount(bits[word]) <= before) {
            before -= Long.bitCount(bits[word++]);
        }
        long rest = bits[word];
        for (; before > 0; before--) {
            rest &= rest - 1;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }
}
