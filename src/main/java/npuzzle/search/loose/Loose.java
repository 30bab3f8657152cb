package npuzzle.search.loose;

import java.util.List;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.search.auto.Auto;
import npuzzle.search.rows.RowsEngine;
import npuzzle.search.variant.Ladder;
import npuzzle.search.variant.Ladders;
import npuzzle.search.variant.Variant;
import npuzzle.search.variant.VariantProblem;

/** A puzzle with a partial goal or alike tiles. */
public final class Loose implements Variant {
    /** The tiles of a table's board must fit in a long, at two bits each. */
    private static final int MAX_CELLS_PROVED = 25;

    /** More than any puzzle of 12 cells has, or one of 25 cells with five named tiles, or the fringe of a 4x4 board. */
    private static final double MOST_BOARDS_PROVED_UNASKED = 6e8;

    /** A first look for a proof stores about this many cells, which takes some tens of milliseconds. */
    private static final int CELLS_OF_A_GLANCE = 2_000_000;

    private static final int MAX_CELLS_GLANCED_AT = 400;

    private final LoosePuzzle puzzle;
    private final Puzzle numbered;
    private final Kinds kinds;
    private final Ladders<KindView> ladders;

    /** The numbered puzzle is the loose one's, and must be solvable. */
    public Loose(LoosePuzzle puzzle, Puzzle numbered, Ladders<KindView> ladders) {
        this.puzzle = puzzle;
        this.numbered = numbered;
        this.ladders = ladders;
        kinds = new Kinds(puzzle);
    }

    @Override
    public Metric metric() {
        return Metric.SINGLE;
    }

    @Override
    public Puzzle ordinary() {
        return numbered;
    }

    @Override
    public boolean isOrdinary() {
        return kinds.ordinary();
    }

    @Override
    public Moves trim(Moves path) {
        return kinds.trim(path);
    }

    @Override
    public boolean solvedBy(Moves path) {
        return puzzle.goal().metBy(puzzle.start().after(path));
    }

    @Override
    public int lowerBound() {
        return new Steps(kinds).of(kinds.start);
    }

    @Override
    public int maxCellsProved() {
        return MAX_CELLS_PROVED;
    }

    @Override
    public boolean quickToProve() {
        return kinds.boards() <= MOST_BOARDS_PROVED_UNASKED;
    }

    @Override
    public List<Ladder<KindView>> tables() {
        return List.of(ladders.of(kinds.name(), () -> new KindTables(kinds).grades()));
    }

    @Override
    public void prove(VariantProblem context) {
        new KindIdaStar(kinds, context).prove(tables().get(0));
    }

    /** The rows engine often meets a partial goal long before it has solved the whole board. */
    @Override
    public void shorten(VariantProblem context) {
        int cells = kinds.size.cells();
        context.borrow(RowsEngine.INSTANCE::search);
        if (cells <= MAX_CELLS_GLANCED_AT) {
            new KindIdaStar(kinds, context).glance(CELLS_OF_A_GLANCE / cells);
        }
        context.borrow(new Auto()::search);
    }
}
