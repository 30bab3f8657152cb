package npuzzle.pattern;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.machine.Memory;

/** One solver's tiers of pattern databases, for the ordinary puzzle. */
public final class PatternTiers {
    /** About what a node of IDA* costs, which decides only when a tier is worth getting. */
    public static final int NANOS_PER_NODE = 25;

    private static final int INDEX_BYTES_PER_CELL_SET = 48;

    private final TableCache cache;
    private final Tier<Heuristic> noTables = Tier.of(Heuristics.LINEAR_CONFLICT);

    // Only the cache's thread uses these.
    private final Map<String, TableIndex> indexes = new HashMap<>();
    private final Memory.Lease indexMemory;

    public PatternTiers(TableCache cache, Memory memory) {
        this.cache = cache;
        indexMemory = memory.lease();
    }

    /** The tiers that an ever longer search gets, from the weakest. */
    public List<Tier<Heuristic>> ascending(Board goal) {
        Size size = goal.size();
        if (size.cells() > PatternLayout.MAX_CELLS) {
            return List.of(noTables);
        }
        // On 5x5 the large set has more lookups, which save nodes but no time.
        return size.cells() <= PatternLayout.MAX_EXACT_CELLS || PatternLayout.isFiveByFive(size)
                ? List.of(noTables, of(goal, PartitionSet.SMALL))
                : List.of(noTables, of(goal, PartitionSet.SMALL), of(goal, PartitionSet.LARGE));
    }

    /** Throws {@link BadRequest} if the board is too large for tables. */
    public Tier<Heuristic> of(Board goal, PartitionSet set) {
        if (goal.size().cells() > PatternLayout.MAX_CELLS) {
            throw new BadRequest("pattern databases are for boards of up to " + PatternLayout.MAX_CELLS + " cells, not "
                    + goal.size() + "; the strongest {heuristic} there is linear-conflict");
        }
        return cache.remember(
                List.of(goal.size(), goal.blank(), set), () -> tier(new PatternLayout(goal.size(), goal.blank(), set)));
    }

    /**
     * The varied sets for every cell of the blank would fill a gigabyte, and loading one again is nothing beside a
     * proof.
     */
    private Tier<Heuristic> tier(PatternLayout layout) {
        return new Tier<>(
                layout.set().heuristicName(),
                layout.partitions.stream()
                        .flatMap(List::stream)
                        .map(this::recipe)
                        .toList(),
                tables -> new PatternDatabase(
                        layout, pattern -> new PatternTable(pattern, index(pattern), tables.apply(recipe(pattern)))),
                layout.set() != PartitionSet.VARIED);
    }

    private PatternRecipe recipe(Pattern pattern) {
        return new PatternRecipe(pattern, () -> index(pattern));
    }

    private TableIndex index(Pattern pattern) {
        return indexes.computeIfAbsent(pattern.size() + "/" + pattern.tiles(), unused -> {
            indexMemory.take((long) INDEX_BYTES_PER_CELL_SET
                    * Placements.setCount(pattern.size().cells(), pattern.tiles()));
            return new TableIndex(pattern.size(), pattern.tiles());
        });
    }
}
