package npuzzle.pattern;

import java.nio.ByteBuffer;
import java.util.function.DoubleConsumer;
import npuzzle.machine.Workers;

/** How one table of any kind is built, and how its file is known. */
public interface Recipe {
    /** What the user is told it is, such as {@code a 4x4 table of 7 tiles}. */
    String description();

    /** A small table is built in passing, and is worth neither a file nor a note. */
    boolean worthStoring();

    String fileName();

    /** Writes what tells this table's file from any other: its format's version first. */
    ByteBuffer identify(ByteBuffer header);

    int words();

    /** A rough cost on one thread, which decides only when the table is worth getting. */
    long nanosToBuild();

    long nanosToLoad();

    /** What a build needs beside the table. */
    long scratchBytes();

    long[] build(Workers workers, DoubleConsumer progress);
}
