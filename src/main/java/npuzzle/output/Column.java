package npuzzle.output;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One key of a record, and how a row gives its value. A value is a number, a boolean, an {@code int[]}, an {@link
 * Iterable} of values or a {@link Nested} record; anything else stands for its text. Null or an empty optional is no
 * value.
 */
public record Column<T>(String key, Function<T, @Nullable Object> getter, boolean inCsv) {
    /** A record as a value of another. */
    public record Nested<T>(List<Column<T>> columns, T row) {}

    public static <T> Column<T> column(String key, Function<T, @Nullable Object> getter) {
        return new Column<>(key, getter, true);
    }

    /** A column of some part of the row, which has no value where the row lacks that part. */
    public static <T, P> Column<T> column(
            String key, Function<T, @Nullable P> part, Function<P, @Nullable Object> getter) {
        return column(key, row -> {
            P found = part.apply(row);
            return found == null ? null : getter.apply(found);
        });
    }

    public static BigDecimal rounded(double number, int decimals) {
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }

    public Column<T> onlyInJson() {
        return new Column<>(key, getter, false);
    }

    @Nullable
    Object value(T row) {
        return unwrapped(getter.apply(row));
    }

    static @Nullable Object unwrapped(@Nullable Object value) {
        if (value instanceof OptionalInt number) {
            return number.isPresent() ? number.getAsInt() : null;
        } else if (value instanceof OptionalLong number) {
            return number.isPresent() ? number.getAsLong() : null;
        }
        return value instanceof Optional<?> optional ? optional.orElse(null) : value;
    }
}
