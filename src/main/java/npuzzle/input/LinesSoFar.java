package npuzzle.input;

import java.io.BufferedReader;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that a stream has brought so far. Where the stream would wait for more, this ends. */
final class LinesSoFar extends BufferedReader {
    private final Iterator<String> lines;
    private boolean waited;

    LinesSoFar(List<String> lines) {
        super(Reader.nullReader());
        this.lines = lines.iterator();
    }

    /** Whether a line was asked for that has not come. */
    boolean waited() {
        return waited;
    }

    @Override
    public @Nullable String readLine() {
        waited = !lines.hasNext();
        return waited ? null : lines.next();
    }

    @Override
    public boolean ready() {
        return lines.hasNext();
    }
}
