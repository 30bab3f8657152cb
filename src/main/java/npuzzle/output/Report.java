package npuzzle.output;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One record: named values in order. A value is a number, a boolean, an {@code int[]}, another report, a list of values, or else stands for its text. */
public final class Report {
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** Adds a value, unless it is null. */
    public Report put(String key, @Nullable Object value) {
        if (value != null) {
            values.put(key, value);
        }
        return this;
    }

    /** Adds a number, rounded to some decimals. */
    public Report put(String key, double value, int decimals) {
        return put(
                key,
                BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros());
    }

    Map<String, Object> values() {
        return values;
    }

    /** A value as one cell of a table, which is empty if there is none. */
    String cell(String key) {
        Object value = values.get(key);
        if (value instanceof int[] numbers) {
            StringBuilder text = new StringBuilder();
            for (int number : numbers) {
                text.append(text.isEmpty() ? "" : " ").append(number);
            }
            return text.toString();
        }
        if (value instanceof List<?> items) {
            return Printable.of(items.stream().map(Object::toString).collect(Collectors.joining(" ")));
        }
        if (value instanceof String text && text.indexOf('\n') >= 0) {
            // CSV quotes a line break, and so a name reads back as it was.
            return Arrays.stream(text.split("\n", -1)).map(Printable::of).collect(Collectors.joining("\n"));
        }
        return value == null
                ? ""
                : value instanceof BigDecimal number ? number.toPlainString() : Printable.of(value.toString());
    }

    @Override
    public String toString() {
        return values.keySet().stream().map(key -> key + "=" + cell(key)).collect(Collectors.joining("; "));
    }
}
