package npuzzle.search.multi;

import java.util.List;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.search.auto.Auto;
import npuzzle.search.variant.Ladder;
import npuzzle.search.variant.Ladders;
import npuzzle.search.variant.Variant;
import npuzzle.search.variant.VariantProblem;

/** A puzzle in the multi-tile metric. */
public record MultiTile(Puzzle ordinary, Ladders<LineLookup> ladders) implements Variant {
    /** A line's tiles must fit in a long. */
    private static final int MAX_CELLS_PROVED = 16;

    @Override
    public Metric metric() {
        return Metric.MULTI;
    }

    @Override
    public boolean isOrdinary() {
        return false;
    }

    @Override
    public Moves trim(Moves path) {
        return path;
    }

    @Override
    public boolean solvedBy(Moves path) {
        return path.applyTo(ordinary.start()).equals(ordinary.goal());
    }

    /** A move takes each tile at most one step, and at most a line's tiles. Moves along rows and columns alternate. */
    @Override
    public int lowerBound() {
        int across = movesAlong(true);
        int down = movesAlong(false);
        return Math.max(across + down, 2 * Math.max(across, down) - 1);
    }

    private int movesAlong(boolean rows) {
        Size size = ordinary.size();
        int[] cells = ordinary.start().cells();
        int[] homes = ordinary.goal().cells();
        int all = 0;
        int farthest = 0;
        for (int tile = 1; tile < cells.length; tile++) {
            int steps = Math.abs(
                    rows
                            ? size.column(cells[tile]) - size.column(homes[tile])
                            : size.row(cells[tile]) - size.row(homes[tile]));
            all += steps;
            farthest = Math.max(farthest, steps);
        }
        int mostAtOnce = (rows ? size.width() : size.height()) - 1;
        return Math.max(farthest, (all + mostAtOnce - 1) / mostAtOnce);
    }

    @Override
    public int maxCellsProved() {
        return MAX_CELLS_PROVED;
    }

    @Override
    public boolean quickToProve() {
        return true;
    }

    @Override
    public List<Ladder<LineLookup>> tables() {
        return Ending.both(ordinary).stream()
                .map(ending -> ladders.of(
                        ending.size() + "-" + ending.goalRow(),
                        () -> new LineTables(ending.size(), ending.goalRow()).grades()))
                .toList();
    }

    @Override
    public void prove(VariantProblem context) {
        new LineIdaStar(ordinary, tables(), context).search();
    }

    @Override
    public void shorten(VariantProblem context) {
        context.borrow(new Auto()::search);
    }
}
