package npuzzle.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.guide.Guide;
import org.jspecify.annotations.Nullable;

/** All the views for the goals of one size and one blank cell. The estimate is the largest of theirs. */
public final class Database implements Heuristic {
    private final List<View> views = new ArrayList<>();
    private final Strength strength;
    private @Nullable ExactTable exact;

    Database(Layout layout, Function<Block, Table> tables) {
        strength = layout.strength();
        for (List<Block> partition : layout.partitions) {
            Table[] ofPartition = new Table[partition.size()];
            for (int block = 0; block < ofPartition.length; block++) {
                ofPartition[block] = tables.apply(partition.get(block));
            }
            for (Symmetry symmetry : layout.symmetries) {
                views.add(new View(symmetry.images(), partition, ofPartition));
            }
            if (ofPartition.length == 1) {
                exact = new ExactTable(layout.symmetries.get(0), ofPartition[0]);
            }
        }
    }

    @Override
    public String name() {
        return strength.heuristicName();
    }

    @Override
    public boolean admissible() {
        return true;
    }

    public Strength strength() {
        return strength;
    }

    public List<View> views() {
        return views;
    }

    /** The one table of a board that is small enough to need no more. */
    public @Nullable ExactTable exact() {
        return exact;
    }

    /** The estimate as any engine can use it. Only solvable boards have one. */
    @Override
    public Guide towards(Board goal) {
        int[] homes = goal.cells();
        long[] scratch = new long[2];
        return tiles -> {
            int largest = 0;
            for (View view : views) {
                largest = Math.max(largest, view.describe(tiles, homes, scratch, 0));
            }
            return largest;
        };
    }
}
