package npuzzle.search.variant;

import java.util.List;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;

/** One solvable puzzle under other rules, and the searches that are particular to them. */
public interface Variant {
    Metric metric();

    /** An ordinary puzzle, each of whose paths solves this one. */
    Puzzle ordinary();

    /** Whether that puzzle has all of this one's paths, so that the ordinary engines can prove one shortest. */
    boolean isOrdinary();

    /** The part of an ordinary path that this puzzle needs. */
    Moves trim(Moves path);

    /** Whether a path solves this puzzle, by replaying it. */
    boolean solvedBy(Moves path);

    /** A length that no path is shorter than, found without a search. */
    int lowerBound();

    /** The largest board that {@link #prove} can take. */
    int maxCellsProved();

    default boolean provable() {
        return ordinary().size().cells() <= maxCellsProved();
    }

    /** Whether a proof on such a board is so sure to be quick that it is made unasked. */
    boolean quickToProve();

    /** The tables that {@link #prove} draws on. */
    List<? extends Ladder<?>> tables();

    /** Finds a shortest path, going on from the bound that is known. */
    void prove(VariantProblem context);

    /** Looks for a short path, with a fixed amount of work. */
    void shorten(VariantProblem context);
}
