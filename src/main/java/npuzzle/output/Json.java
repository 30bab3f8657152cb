package npuzzle.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes records as JSON Lines. A key without a value is left out. */
public final class Json {
    private interface Writing {
        void run() throws IOException;
    }

    private final Sink out;
    private final JsonGenerator json;

    public Json(Sink out) {
        this.out = out;
        try {
            json = new JsonFactory().setRootValueSeparator(null).createGenerator(new PrintableWriter());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <T> Consumer<List<T>> lines(List<Column<T>> columns) {
        return rows -> rows.forEach(row -> line(columns, row));
    }

    public <T> void line(List<Column<T>> columns, T row) {
        write(() -> value(new Column.Nested<>(columns, row)));
        out.print("\n");
    }

    /** Begins a record with its id and a list, whose items are then written as they come. */
    public void openList(String id, String key) {
        write(() -> {
            json.writeStartObject();
            json.writeStringField("id", id);
            json.writeArrayFieldStart(key);
        });
    }

    public void item(Object item) {
        write(() -> value(item));
    }

    /** Ends the list, and the record with its other keys. */
    public <T> void closeList(List<Column<T>> columns, T row) {
        write(() -> {
            json.writeEndArray();
            endRecord(new Column.Nested<>(columns, row));
        });
        out.print("\n");
    }

    private void write(Writing writing) {
        try {
            writing.run();
            json.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <T> void endRecord(Column.Nested<T> record) throws IOException {
        for (Column<T> column : record.columns()) {
            Object value = column.value(record.row());
            if (value != null) {
                json.writeFieldName(column.key());
                value(value);
            }
        }
        json.writeEndObject();
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Column.Nested<?> record) {
            json.writeStartObject();
            endRecord(record);
        } else if (value instanceof int[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Number) {
            json.writeNumber(value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString());
        } else if (value instanceof Iterable<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                value(Column.unwrapped(item));
            }
            json.writeEndArray();
        } else {
            json.writeString(value.toString());
        }
    }

    /** JSON allows some characters in a string that would steer a terminal, so those are escaped too. */
    private final class PrintableWriter extends Writer {
        @Override
        public void write(char[] text, int offset, int length) {
            out.print(Printable.of(new String(text, offset, length)));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
