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
record Sides(List<Size> sizes, boolean binding, @Nullable Size shape) {
    static Sides of(Size size) {
        return new Sides(List.of(size), false, size);
    }

    /** Reads {@code 3}, {@code 4x3}, {@code 4 3}, or two sides before or after a count. Gives null for any other row. */
    static @Nullable Sides of(Row row) {
        if (row.width() > 3) {
            return null;
        }
        Size named = row.width() == 1 ? parse(row.first()) : null;
        if (named != null) {
            return new Sides(List.of(named), true, named);
        }
        int[] numbers = row.filled().stream().mapToInt(Tokens::number).toArray();
        if (numbers.length == 0 || row.filled().stream().anyMatch(cell -> Tokens.number(cell) < 0)) {
            return null;
        }
        Size first = Judge.size(numbers[0], numbers[Math.min(1, numbers.length - 1)]);
        Size last = numbers.length == 3 ? Judge.size(numbers[1], numbers[2]) : first;
        List<Size> sizes = Stream.of(first, last).filter(Objects::nonNull).toList();
        return sizes.isEmpty() ? null : new Sides(sizes, numbers.length > 1, null);
    }

    /** Reads {@code 4x3}, or gives null. */
    static @Nullable Size parse(String text) {
        int x = Math.max(text.indexOf('x'), text.indexOf('X'));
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

    boolean fit(Size board) {
        return height(board.width()) == board.height();
    }
}
