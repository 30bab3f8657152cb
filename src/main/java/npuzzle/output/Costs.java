package npuzzle.output;

import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchEvent;

/** The numbers that are written beside a node. A blind search has no h, and so no f. */
final class Costs {
    private Costs() {}

    static String of(SearchEvent node, Algorithm algorithm) {
        boolean informed = algorithm == Algorithm.ASTAR || algorithm == Algorithm.GREEDY;
        return "g=" + node.g() + (informed ? " h=" + node.h() + " f=" + Words.number(node.f()) : "");
    }
}
