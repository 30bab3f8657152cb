package npuzzle.input;

import java.util.ArrayList;
import java.util.List;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The lines that a person has typed for one board so far. The ordinary reader reads them again after each. */
public final class TypedBoard {
    private final ReadOptions options;
    private final List<String> typed = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private boolean finished;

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
        return finished;
    }

    /** What is wrong with the last of several rows, or null unless typing that one again may mend the board. */
    public @Nullable String faultOfLastRow() {
        Entry last = finished && typed.size() > 1 ? entries.get(entries.size() - 1) : null;
        return last instanceof Entry.Bad bad && bad.position().line() == typed.size() ? bad.cause() : null;
    }

    private void read() {
        LinesSoFar keyboard = new LinesSoFar(typed);
        entries.clear();
        finished = false;
        BoardReader.read(null, keyboard, options.withoutNotes(), entry -> {
            entries.add(entry);
            finished = !keyboard.waited()
                    || (entry instanceof Entry.Found found ? isSquareOrTall(found) : !((Entry.Bad) entry).unfinished());
        });
    }

    /** Four tiles on a line may be the first row of a 4x4 board. */
    private boolean isSquareOrTall(Entry.Found found) {
        Size size = found.board().size();
        return options.size() != null || (size.height() >= size.width() && (typed.size() > 1 || size.cells() > 4));
    }
}
