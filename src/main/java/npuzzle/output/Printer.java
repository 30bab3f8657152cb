package npuzzle.output;

import java.util.List;
import java.util.function.Consumer;

/** Writes a report's rows in one format. Nothing is written before the first call, not even the header of CSV. */
public final class Printer<T> {
    private final Sink out;
    private final Consumer<List<T>> writer;

    public Printer(Format format, Report<T> report, Sink out) {
        this.out = out;
        writer = switch (format) {
            case JSON -> new Json(out).lines(report.columns());
            case CSV -> new Csv<>(report.columns(), out)::write;
            case TEXT, MOVES, SVG -> rows -> report.text(rows, out);
        };
    }

    public void print(T row) {
        printAll(List.of(row));
    }

    public void printAll(List<T> rows) {
        out.printWhole(() -> writer.accept(rows));
    }
}
