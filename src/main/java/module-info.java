import org.jspecify.annotations.NullMarked;

/** A solver for sliding-tile puzzles. Begin at {@link npuzzle.solver.Solver}. */
@NullMarked
module npuzzle {
    requires com.fasterxml.jackson.core;
    requires info.picocli;
    requires java.logging;
    requires java.xml;
    requires me.tongfei.progressbar;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.jline.reader;
    requires org.jline.terminal;
    requires static transitive org.jspecify;

    exports npuzzle.board;
    exports npuzzle.feedback;
    exports npuzzle.heuristic;
    exports npuzzle.solver;

    uses npuzzle.heuristic.Heuristic;
}
