package npuzzle.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import npuzzle.board.Size;

/** A way to turn or mirror a board so that it stands upright: no wider than it is tall. */
record Symmetry(Size size, boolean transposed, boolean mirrored, boolean flipped) {
    /** The four of a rectangle, or the eight of a square. */
    static List<Symmetry> upright(Size size) {
        List<Symmetry> all = new ArrayList<>();
        for (int kind = 0; kind < 8; kind++) {
            Symmetry symmetry = new Symmetry(size, kind >= 4, (kind & 1) != 0, (kind & 2) != 0);
            if (symmetry.image().width() <= symmetry.image().height()) {
                all.add(symmetry);
            }
        }
        return all;
    }

    Size image() {
        return transposed ? new Size(/* width= */ size.height(), /* height= */ size.width()) : size;
    }

    /** Where each cell goes. */
    int[] images() {
        int[] images = new int[size.cells()];
        Arrays.setAll(images, this::apply);
        return images;
    }

    int apply(int cell) {
        int column = mirrored ? size.width() - 1 - size.column(cell) : size.column(cell);
        int row = flipped ? size.height() - 1 - size.row(cell) : size.row(cell);
        return transposed ? column * size.height() + row : row * size.width() + column;
    }
}
