package npuzzle.lab;

import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.machine.Stopped;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;

/** Shortest paths for tools that cannot go on without one. */
final class Shortest {
    private Shortest() {}

    static Moves path(Solver exact, Puzzle solvable) {
        if (exact.solve(solvable) instanceof Result.Solved solved && solved.optimal()) {
            return solved.moves();
        }
        throw new Stopped(Result.Limit.MEMORY);
    }
}
