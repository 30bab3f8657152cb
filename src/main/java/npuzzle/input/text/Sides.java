package npuzzle.input.text;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import npuzzle.board.Size;
import npuzzle.input.tiles.Judge;
import npuzzle.input.tiles.Row;
import npuzzle.input.tiles.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * What a line above a board says of its size. People write rows and columns in either order.
 *
 * @param sizes what the line may mean
 * @param binding whether the board must agree. A lone number may also be a count, or the board's number.
 * @param shape the shape of a board on one line, which only the form {@code 4x3} tells
 */
public record Sides(
        List<Size> sizes, boolean binding, @Nullable Size shape) {
    static final Sides NONE = new Sides(List.of(), false, null);

    static Sides of(@Nullable Size size) {
        return size == null ? NONE : new Sides(List.of(size), false, size);
    }

    /** Reads {@code 3}, {@code 4x3}, {@code 4 3}, or two sides before or after a count. */
    public static Sides of(Row row) {
        Size named = row.width() == 1 ? parse(row.first()) : null;
        int[] numbers = row.filled().stream()
                .limit(4)
                .mapToInt(Tokens::number)
                .filter(number -> number >= 0 && number < 1000)
                .toArray();
        int last = numbers.length - 1;
        if (named != null || last < 0 || last > 2 || numbers.length < row.width()) {
            return named == null ? NONE : new Sides(List.of(named), true, named);
        }
        List<Size> sizes = Stream.of(
                        Judge.size(numbers[0], numbers[Math.min(1, last)]),
                        Judge.size(numbers[Math.max(0, last - 1)], numbers[last]))
                .filter(Objects::nonNull)
                .toList();
        return new Sides(sizes, last > 0 && !sizes.isEmpty(), null);
    }

    /** Reads {@code 4x3}, or gives null. */
    public static @Nullable Size parse(String text) {
        int x = Math.max(text.indexOf('x'), Math.max(text.indexOf('X'), text.indexOf('×')));
        return x < 0
                ? null
                : Judge.size(
                        Tokens.number(text.substring(0, x).strip()),
                        Tokens.number(text.substring(x + 1).strip()));
    }

    /** How many rows of a width are announced, or 0 if none are. */
    int height(int width) {
        for (Size size : sizes) {
            if (size.width() == width || size.height() == width) {
                return size.cells() / width;
            }
        }
        return 0;
    }

    public boolean fit(Size board) {
        return height(board.width()) == board.height();
    }
}
