import org.jspecify.annotations.NullMarked;

/** A solver for sliding-tile puzzles. Begin at {@link npuzzle.solver.Solver}. */
@NullMarked
module npuzzle {
    // Only the command line needs these, and it runs from the jar that bundles them.
    requires static com.fasterxml.jackson.core;
    requires static info.picocli;
    requires static java.logging;
    requires static java.xml;
    requires static me.tongfei.progressbar;
    requires static org.apache.commons.csv;
    requires static org.apache.commons.io;
    requires static org.jline.nativ;
    requires static org.jline.reader;
    requires static org.jline.terminal;
    requires static transitive org.jspecify;

    exports npuzzle.board;
    exports npuzzle.feedback;
    exports npuzzle.heuristic;
    exports npuzzle.solver;

    uses npuzzle.heuristic.Heuristic;
}
