package npuzzle.pattern;

import java.nio.ByteBuffer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import npuzzle.machine.Workers;

/** The table of one pattern. Its index takes a while to make, so it is asked for only when the table is. */
record PatternRecipe(Pattern pattern, Supplier<TableIndex> index) implements Recipe {
    private static final int VERSION = 1;
    private static final int MIN_BYTES_STORED = 100_000;

    @Override
    public String description() {
        return "a " + pattern.size() + " table of " + pattern.tiles() + " tiles";
    }

    @Override
    public boolean worthStoring() {
        return pattern.arrangements() / 8 >= MIN_BYTES_STORED;
    }

    @Override
    public String fileName() {
        return pattern.name() + ".v" + VERSION + ".pdb";
    }

    @Override
    public ByteBuffer identify(ByteBuffer header) {
        return header.putInt(VERSION)
                .putInt(pattern.size().width())
                .putInt(pattern.size().height())
                .putInt(pattern.cells())
                .putInt(pattern.blank());
    }

    @Override
    public int words() {
        return index.get().words();
    }

    @Override
    public long nanosToBuild() {
        return 15 * pattern.arrangements();
    }

    @Override
    public long nanosToLoad() {
        return pattern.arrangements() / 4;
    }

    @Override
    public long scratchBytes() {
        return 8L * (TableBuilder.COPIES - 1) * index.get().words()
                + 4L * Placements.maxSlides() * index.get().placements().count();
    }

    @Override
    public long[] build(Workers workers, DoubleConsumer progress) {
        return new TableBuilder(pattern, index.get()).build(workers, progress);
    }
}
