package npuzzle.pattern.colour;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.DoubleConsumer;
import npuzzle.machine.Workers;
import npuzzle.pattern.Recipe;

/** The table of one space: a byte for each entry, filled up to whole words. */
public record ColourRecipe(ColourSpace space) implements Recipe {
    /** It changes with the numbering of entries too, and is independent of the pattern databases' version. */
    private static final int VERSION = 1;

    private static final int MIN_ENTRIES_STORED = 1_000_000;

    @Override
    public String description() {
        return "a " + space.size() + " table for "
                + (space instanceof LineSpace ? "the multi-tile metric" : "this goal");
    }

    @Override
    public boolean worthStoring() {
        return space.entries() >= MIN_ENTRIES_STORED;
    }

    @Override
    public String fileName() {
        return space.name() + ".v" + VERSION + ".colours";
    }

    @Override
    public ByteBuffer identify(ByteBuffer header) {
        byte[] name = space.name().getBytes(StandardCharsets.US_ASCII);
        return header.putInt(VERSION).putInt(name.length).put(name);
    }

    @Override
    public int words() {
        return (space.entries() + Long.BYTES - 1) / Long.BYTES;
    }

    @Override
    public long nanosToBuild() {
        return 100L * space.entries();
    }

    @Override
    public long nanosToLoad() {
        return space.entries();
    }

    @Override
    public long scratchBytes() {
        return (long) Long.BYTES * words();
    }

    /** Threads can write single bytes safely only in an array of bytes, so the table is built there and copied. */
    @Override
    public long[] build(Workers workers, DoubleConsumer progress) {
        byte[] distances = new byte[Long.BYTES * words()];
        long[] words = new long[words()];
        new ColourTableBuilder(space, distances).build(workers, progress);
        ByteBuffer.wrap(distances).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words);
        return words;
    }
}
