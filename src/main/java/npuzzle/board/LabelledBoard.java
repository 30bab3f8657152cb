package npuzzle.board;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A board whose tiles bear any words or numbers. Tiles with equal labels are alike, and case counts. Beneath the labels
 * lies a {@link #numbered} board, whose tiles count up in the labels' order.
 */
public final class LabelledBoard {
    private final Board numbered;

    /** The blank's label, and then each tile's. */
    private final List<String> labels;

    private LabelledBoard(Board numbered, List<String> labels) {
        this.numbered = numbered;
        this.labels = labels;
    }

    /**
     * A board from its cells, row by row.
     *
     * @param blank the label that stands for the blank
     * @throws IllegalArgumentException unless exactly one cell is the blank, and each tile's label is one word other
     *     than {@code *}
     */
    public static LabelledBoard of(Size size, List<String> cells, String blank) {
        List<String> checked = Labels.checked(size, cells);
        int blanks = Collections.frequency(checked, blank);
        if (blanks != 1) {
            throw new IllegalArgumentException(
                    blanks == 0
                            ? "no cell holds the blank, '" + blank + "'"
                            : blanks + " cells hold the blank, '" + blank + "'; several blanks are not supported");
        }
        if (checked.contains(LooseGoal.ANY) && !blank.equals(LooseGoal.ANY)) {
            throw new IllegalArgumentException("'*' stands for any tile in a goal, so it cannot be a label");
        }
        int[] cellOfTile = IntStream.range(0, checked.size())
                .boxed()
                .sorted((a, b) -> checked.get(a).equals(blank) || checked.get(b).equals(blank)
                        ? Boolean.compare(
                                checked.get(b).equals(blank), checked.get(a).equals(blank))
                        : Labels.compare(checked.get(a), checked.get(b)))
                .mapToInt(cell -> cell)
                .toArray();
        return new LabelledBoard(
                Board.of(size, Board.of(size, cellOfTile).cells()),
                Arrays.stream(cellOfTile).mapToObj(checked::get).toList());
    }

    /** A board with its numbers as labels. */
    public static LabelledBoard of(Board board) {
        return new LabelledBoard(
                board,
                IntStream.range(0, board.size().cells())
                        .mapToObj(Integer::toString)
                        .toList());
    }

    /**
     * Reads what {@link #toString} writes, such as {@code R A T/E _ S}. The blank is {@code _} or, if there is none,
     * {@code 0}.
     *
     * @throws IllegalArgumentException if the text is no such board
     */
    public static LabelledBoard parse(String text) {
        return parse(text, Labels.cells(text).contains("_") ? "_" : "0");
    }

    /** The same with another label for the blank. */
    public static LabelledBoard parse(String text, String blank) {
        return of(Labels.size(text), Labels.cells(text), blank);
    }

    public Size size() {
        return numbered.size();
    }

    public Board numbered() {
        return numbered;
    }

    /** The label of a tile of the numbered board. That of tile 0 is the blank's. */
    public String labelOf(int tile) {
        return labels.get(tile);
    }

    /** The label in each cell. */
    public List<String> cells() {
        return Arrays.stream(numbered.tiles()).mapToObj(labels::get).toList();
    }

    /** The board where a path ends. Throws {@link IllegalArgumentException} if a move leaves the board. */
    public LabelledBoard after(Moves path) {
        return rearranged(path.applyTo(numbered));
    }

    /**
     * These labels on another arrangement of the numbered tiles. Throws {@link IllegalArgumentException} if its size
     * differs.
     */
    public LabelledBoard rearranged(Board other) {
        if (!other.size().equals(size())) {
            throw new IllegalArgumentException("the labels are for " + size() + ", not " + other.size());
        }
        return new LabelledBoard(other, labels);
    }

    /** These tiles in ascending order, numbers by value and before words, laid out as a named goal is. */
    public LabelledBoard sorted(Goal layout) {
        return rearranged(layout.board(size()));
    }

    /**
     * These tiles in ascending order along the rows. A blank that is a number takes that number's place, and any other
     * the last.
     */
    public LabelledBoard sortedWithBlank() {
        if (Labels.value(labelOf(0)) == null) {
            return sorted(Goal.STANDARD);
        }
        return of(size(), labels.stream().sorted(Labels::compare).toList(), labelOf(0));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LabelledBoard board
                && size().equals(board.size())
                && numbered.blank() == board.numbered.blank()
                && cells().equals(board.cells());
    }

    @Override
    public int hashCode() {
        return cells().hashCode();
    }

    @Override
    public String toString() {
        return Labels.text(size(), cells());
    }
}
