package npuzzle.pattern;

import java.nio.ByteBuffer;
import java.util.function.DoubleConsumer;
import npuzzle.machine.Workers;

/** The table of one pattern of a pattern database. */
record PatternRecipe(Pattern pattern, TableIndex index) implements Recipe {
    private static final int VERSION = 1;
    private static final int MIN_BYTES_STORED = 100_000;

    static boolean worthStoring(Pattern pattern) {
        return pattern.arrangements() / 8 >= MIN_BYTES_STORED;
    }

    static String fileName(Pattern pattern) {
        return pattern.name() + ".v" + VERSION + ".pdb";
    }

    @Override
    public String description() {
        return "a " + pattern.size() + " table of " + pattern.tiles() + " tiles";
    }

    @Override
    public boolean worthStoring() {
        return worthStoring(pattern);
    }

    @Override
    public String fileName() {
        return fileName(pattern);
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
        return index.words();
    }

    @Override
    public long scratchBytes() {
        return 8L * (TableBuilder.COPIES - 1) * index.words()
                + 4L * Placements.maxSlides() * index.placements().count();
    }

    @Override
    public long[] build(Workers workers, DoubleConsumer progress) {
        return new TableBuilder(pattern, index).build(workers, progress);
    }
}
