package npuzzle.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import npuzzle.board.Board;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.evaluator.Evaluator;
import org.jspecify.annotations.Nullable;

/** All the lookups for the goals of one size and one blank cell. The estimate is the largest of theirs. */
public final class PatternDatabase implements Heuristic {
    private final List<Lookup> lookups = new ArrayList<>();
    private final PatternLayout layout;
    private @Nullable ExactTable exact;

    PatternDatabase(PatternLayout layout, Function<Pattern, PatternTable> tables) {
        this.layout = layout;
        for (List<Pattern> partition : layout.partitions) {
            PatternTable[] ofPartition = new PatternTable[partition.size()];
            for (int pattern = 0; pattern < ofPartition.length; pattern++) {
                ofPartition[pattern] = tables.apply(partition.get(pattern));
            }
            for (Symmetry symmetry : layout.symmetries) {
                lookups.add(new Lookup(symmetry.images(), partition, ofPartition));
            }
            if (ofPartition.length == 1) {
                exact = new ExactTable(layout.symmetries.get(0), ofPartition[0]);
            }
        }
    }

    @Override
    public String name() {
        return set().heuristicName();
    }

    @Override
    public boolean admissible() {
        return true;
    }

    public PartitionSet set() {
        return layout.set();
    }

    public List<Lookup> lookups() {
        return lookups;
    }

    /** The one table of a board that is small enough to need no more. */
    public @Nullable ExactTable exact() {
        return exact;
    }

    /** The estimate as any engine can use it. Only solvable boards have one. */
    @Override
    public Evaluator towards(Board goal) {
        if (!goal.size().equals(layout.size) || goal.blank() != layout.goalBlank) {
            throw new BadRequest(
                    "these " + name() + " tables were made for a goal of another size, or whose blank is elsewhere");
        }
        int[] goals = goal.cells();
        long[] scratch = new long[2];
        return tiles -> {
            int largest = 0;
            for (Lookup lookup : lookups) {
                largest = Math.max(largest, lookup.describe(tiles, goals, scratch, 0));
            }
            return largest;
        };
    }
}
