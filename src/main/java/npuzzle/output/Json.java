package npuzzle.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Reports as JSON Lines. */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final StringWriter text = new StringWriter();
    private final JsonGenerator json;

    private interface Writing {
        void run() throws IOException;
    }

    /** Begins an object that is written piece by piece. Each method returns the text that it adds. */
    public Json() {
        try {
            json = FACTORY.createGenerator(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String line(Report report) {
        Json object = new Json();
        return object.written(() -> {
                    object.value(report);
                    object.json.close();
                })
                + "\n";
    }

    /** The object's first keys, and the start of a list. */
    public String open(Report head, String listKey) {
        return written(() -> {
            json.writeStartObject();
            fields(head);
            json.writeArrayFieldStart(listKey);
        });
    }

    public String item(Object item) {
        return written(() -> value(item));
    }

    /** The end of the list, and the object's last keys. */
    public String close(Report tail) {
        return written(() -> {
                    json.writeEndArray();
                    fields(tail);
                    json.writeEndObject();
                })
                + "\n";
    }

    private String written(Writing writing) {
        try {
            writing.run();
            json.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String added = Printable.of(text.toString());
        text.getBuffer().setLength(0);
        return added;
    }

    private void fields(Report report) throws IOException {
        for (Map.Entry<String, Object> field : report.values().entrySet()) {
            json.writeFieldName(field.getKey());
            value(field.getValue());
        }
    }

    private void value(Object value) throws IOException {
        if (value instanceof Report report) {
            json.writeStartObject();
            fields(report);
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                value(item);
            }
            json.writeEndArray();
        } else if (value instanceof int[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Number) {
            json.writeNumber(value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString());
        } else {
            json.writeString(value.toString());
        }
    }
}
