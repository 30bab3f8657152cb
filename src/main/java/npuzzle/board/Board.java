package npuzzle.board;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An arrangement of the tiles: each number from 0, the blank, up to one less than the cells, exactly once. */
public final class Board {
    private static final int MOST_TILES_NAMED = 8;

    private final Size size;
    private final int[] tiles;
    private final int blank;

    private Board(Size size, int[] tiles, int blank) {
        this.size = size;
        this.tiles = tiles;
        this.blank = blank;
    }

    /**
     * A board from its tiles, row by row.
     *
     * @throws IllegalArgumentException naming the tiles that are repeated, missing or out of range
     */
    public static Board of(Size size, int... tiles) {
        int[] copy = tiles.clone();
        if (copy.length != size.cells()) {
            throw new IllegalArgumentException(
                    "a " + size + " board has " + size.cells() + " cells, not " + copy.length);
        }
        boolean[] seen = new boolean[copy.length];
        int blank = 0;
        for (int cell = 0; cell < copy.length; cell++) {
            int tile = copy[cell];
            if (tile < 0 || tile >= copy.length || seen[tile]) {
                throw new IllegalArgumentException(faults(size, copy));
            }
            seen[tile] = true;
            blank = tile == 0 ? cell : blank;
        }
        return new Board(size, copy, blank);
    }

    /**
     * Reads what {@link #toString} writes, such as {@code 2 8 3/1 6 4/7 0 5}.
     *
     * @throws IllegalArgumentException if the text is no such board
     */
    public static Board parse(String text) {
        List<String[]> rows = Arrays.stream(text.split("/", -1))
                .map(row -> row.strip().split("\\s+"))
                .toList();
        int width = rows.get(0).length;
        if (rows.stream().anyMatch(row -> row.length != width)) {
            throw new IllegalArgumentException("the rows of '" + text + "' differ in length");
        }
        return of(
                new Size(width, rows.size()),
                rows.stream()
                        .flatMap(Arrays::stream)
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }

    public Size size() {
        return size;
    }

    public int tileAt(int cell) {
        return tiles[cell];
    }

    /** The cell that holds the blank. */
    public int blank() {
        return blank;
    }

    /** A new array of the tile in each cell. */
    public int[] tiles() {
        return tiles.clone();
    }

    /** A new array of the cell of each tile. */
    public int[] cells() {
        int[] cells = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            cells[tiles[cell]] = cell;
        }
        return cells;
    }

    public boolean allows(Move move) {
        return size.neighbour(blank, move) >= 0;
    }

    /**
     * The board after one move. It copies the board: {@link Moves#applyTo} is the way to play many.
     *
     * @throws IllegalArgumentException if the blank would leave the board
     */
    public Board after(Move move) {
        int cell = size.neighbour(blank, move);
        if (cell < 0) {
            throw new IllegalArgumentException("move " + move.letter() + " leaves the board");
        }
        int[] next = tiles.clone();
        next[blank] = next[cell];
        next[cell] = 0;
        return new Board(size, next, cell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && size.equals(board.size) && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(tiles[0]);
        for (int cell = 1; cell < tiles.length; cell++) {
            text.append(size.column(cell) == 0 ? '/' : ' ').append(tiles[cell]);
        }
        return text.toString();
    }

    private static String faults(Size size, int[] tiles) {
        Set<Integer> seen = new HashSet<>();
        Set<Integer> repeated = new TreeSet<>();
        Set<Integer> foreign = new TreeSet<>();
        for (int tile : tiles) {
            if (tile < 0 || tile >= tiles.length) {
                foreign.add(tile);
            } else if (!seen.add(tile)) {
                repeated.add(tile);
            }
        }
        StringJoiner faults =
                new StringJoiner("; ", "a " + size + " board holds 0 to " + (tiles.length - 1) + " once each (", ")");
        if (!foreign.isEmpty()) {
            faults.add("out of range: " + named(foreign));
        }
        if (!repeated.isEmpty()) {
            faults.add("repeated: " + named(repeated));
        }
        List<Integer> missing = IntStream.range(0, tiles.length)
                .filter(tile -> !seen.contains(tile))
                .boxed()
                .toList();
        return faults.add("missing: " + named(missing)).toString();
    }

    private static String named(Collection<Integer> tiles) {
        return tiles.stream()
                .limit(MOST_TILES_NAMED)
                .map(tile -> tile == 0 ? "the blank 0" : tile.toString())
                .collect(Collectors.joining(", ", "", tiles.size() > MOST_TILES_NAMED ? ", ..." : ""));
    }
}
