package npuzzle.pattern;

import java.nio.ByteBuffer;
import java.util.function.DoubleConsumer;
import npuzzle.machine.Workers;

/** The table of one block of a pattern database. */
record BlockRecipe(Block block, TableIndex index) implements Recipe {
    private static final int VERSION = 1;
    private static final int MIN_BYTES_STORED = 100_000;

    static boolean worthStoring(Block block) {
        return block.arrangements() / 8 >= MIN_BYTES_STORED;
    }

    static String fileName(Block block) {
        return block.name() + ".v" + VERSION + ".pdb";
    }

    @Override
    public String description() {
        return "a " + block.size() + " table of " + block.tiles() + " tiles";
    }

    @Override
    public boolean worthStoring() {
        return worthStoring(block);
    }

    @Override
    public String fileName() {
        return fileName(block);
    }

    @Override
    public ByteBuffer identify(ByteBuffer header) {
        return header.putInt(VERSION)
                .putInt(block.size().width())
                .putInt(block.size().height())
                .putInt(block.cells())
                .putInt(block.blank());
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
        return new TableBuilder(block, index).build(workers, progress);
    }
}
