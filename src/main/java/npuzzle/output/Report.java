package npuzzle.output;

import java.util.List;

/** How one kind of row is shown. */
public interface Report<T> {
    /** The keys of JSON and the columns of CSV, in order. A new one goes last. */
    List<Column<T>> columns();

    /** Writes rows in any other format. A report that lays its rows out together is given them all at once. */
    void text(List<T> rows, Sink out);
}
