package npuzzle.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.heuristic.Heuristic;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    /** A heuristic that is slow on its first call stands in for a cold JVM. */
    @Test
    void aSlowFirstRunIsNotCharged() {
        AtomicLong delay = new AtomicLong(200_000_000);
        Heuristic coldAtFirst = Solving.plugin("cold", true, (board, goal) -> {
            LockSupport.parkNanos(delay.getAndSet(0));
            return Oracle.manhattan(board, goal);
        });
        Solver solver = Solving.solver(settings -> settings.heuristic(coldAtFirst));
        Comparison comparison = new Comparison(
                List.of(new Comparison.Configuration(Algorithm.ASTAR, "cold", 1, solver)), List.of(solver));
        comparison.add("1", Problem.of(Puzzle.of(Board.parse("1 2 3/4 5 6/0 7 8"), Goal.STANDARD)));
        double cold = seconds(comparison);
        comparison.timeAgainWhenWarm();
        assertThat(seconds(comparison)).isLessThan(cold);
    }

    private static double seconds(Comparison comparison) {
        return comparison.rows(Comparison.Split.NONE).get(0).means().seconds();
    }
}
