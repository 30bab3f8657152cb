package npuzzle.search.idastar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import npuzzle.Solving;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Puzzle;
import npuzzle.machine.Stopped;
import npuzzle.search.Budget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class IterationTest {
    @Test
    @Timeout(60)
    void aPathIsKeptWhenAnotherThreadMeetsTheLimit() {
        Puzzle puzzle = Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD);
        Moves path = Moves.parse("UULDR");
        AtomicBoolean first = new AtomicBoolean(true);
        CompletableFuture<Moves> found = new CompletableFuture<>();
        BoundedSearch slowThenLucky = new BoundedSearch() {
            @Override
            public int estimate() {
                return 0;
            }

            @Override
            public Moves search(Moves prefix, int bound, MoveAutomaton automaton, Meter meter) {
                if (first.getAndSet(false)) {
                    found.join();
                    throw new Stopped(Stopped.Reason.TIME);
                }
                found.complete(path);
                return path;
            }

            @Override
            public int nextBound() {
                return 0;
            }
        };
        Iteration iteration =
                new Iteration(puzzle, 31, MoveAutomaton.NO_UNDOING, Budget.unlimited(Solving.machine(2)), 0);
        assertThat(iteration.search(() -> slowThenLucky, nodes -> true)).isEqualTo(path);
    }
}
