package npuzzle.input;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The lines that a person has typed for one board so far. The ordinary reader reads them again after each. */
public final class TypedBoard {
    private final ReadOptions options;
    private final List<String> typed = new ArrayList<>();
    private List<Entry> entries = List.of();

    /** Whether the reader asked for another line before it gave its last entry. */
    private boolean waited;

    public TypedBoard(ReadOptions options) {
        this.options = options;
    }

    public void add(String line) {
        typed.add(line);
        read();
    }

    public void removeLastRow() {
        typed.remove(typed.size() - 1);
        read();
    }

    public boolean isEmpty() {
        return typed.isEmpty();
    }

    public List<Entry> entries() {
        return entries;
    }

    /** A board is finished by a line that is all of it, or by as many rows as it is wide. Others end at an empty line. */
    public boolean isFinished() {
        if (entries.isEmpty()) {
            return false;
        } else if (last() instanceof Entry.Found found) {
            Size size = found.board().size();
            boolean mayBeRow = typed.size() == 1 && size.cells() == 4;
            return !waited || options.size() != null || (size.height() >= size.width() && !mayBeRow);
        }
        return !((Entry.Bad) last()).unfinished();
    }

    /** What is wrong with the last of several rows, or null unless typing that one again may mend the board. */
    public @Nullable String faultOfLastRow() {
        return typed.size() > 1
                        && isFinished()
                        && last() instanceof Entry.Bad bad
                        && bad.position().line() == typed.size()
                ? bad.cause()
                : null;
    }

    private Entry last() {
        return entries.get(entries.size() - 1);
    }

    private void read() {
        Iterator<String> lines = typed.iterator();
        List<Entry> found = new ArrayList<>();
        boolean[] asked = {false};
        Lines.Source source = new Lines.Source() {
            @Override
            public @Nullable String readLine() {
                asked[0] = !lines.hasNext();
                return lines.hasNext() ? lines.next() : null;
            }

            @Override
            public boolean ready() {
                return lines.hasNext();
            }
        };
        BoardReader.read(null, source, options.withoutNotes(), entry -> {
            found.add(entry);
            waited = asked[0];
        });
        entries = found;
    }
}
