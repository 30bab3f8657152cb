package npuzzle.output;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import npuzzle.input.fields.CsvText;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes records as CSV, with a header before the first. */
final class Csv<T> {
    /** A longer line is handed on in pieces. */
    private static final int MAX_CHARS_HELD = 8192;

    private final List<Column<T>> columns;
    private final Sink out;
    private final StringBuilder line = new StringBuilder();
    private boolean begun;

    Csv(List<Column<T>> columns, Sink out) {
        this.columns = columns.stream().filter(Column::inCsv).toList();
        this.out = out;
    }

    void write(List<T> rows) {
        if (!begun) {
            begun = true;
            writeLine(Column::key);
        }
        rows.forEach(row -> writeLine(column -> column.value(row)));
    }

    private void writeLine(Function<Column<T>, @Nullable Object> values) {
        for (int i = 0; i < columns.size(); i++) {
            Object value = values.apply(columns.get(i));
            try {
                CSVFormat.DEFAULT.print(value instanceof int[] ? "" : cell(value), line, i == 0);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            if (value instanceof int[] numbers) {
                append(numbers);
            }
        }
        line.append('\n');
        handOn();
    }

    /** There may be millions of numbers, and they need no quotes. */
    private void append(int[] numbers) {
        for (int i = 0; i < numbers.length; i++) {
            if (line.append(i == 0 ? "" : " ").append(numbers[i]).length() > MAX_CHARS_HELD) {
                handOn();
            }
        }
    }

    private void handOn() {
        out.print(line.toString());
        line.setLength(0);
    }

    /** CSV quotes a line break, and so a name reads back as it was. */
    private static String cell(@Nullable Object value) {
        String text = CsvText.guarded(text(value));
        return text.indexOf('\n') < 0
                ? Printable.of(text)
                : Arrays.stream(text.split("\n", -1)).map(Printable::of).collect(Collectors.joining("\n"));
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Column.Nested<?> record) {
            return text(record);
        } else if (value instanceof Iterable<?> items) {
            StringBuilder joined = new StringBuilder();
            items.forEach(item -> joined.append(joined.isEmpty() ? "" : " ")
                    .append(text(Objects.requireNonNullElse(Column.unwrapped(item), "null"))));
            return joined.toString();
        }
        return value == null ? "" : value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    }

    private static <N> String text(Column.Nested<N> record) {
        return record.columns().stream()
                .filter(column -> column.value(record.row()) != null)
                .map(column -> column.key() + "=" + text(column.value(record.row())))
                .collect(Collectors.joining("; "));
    }
}
