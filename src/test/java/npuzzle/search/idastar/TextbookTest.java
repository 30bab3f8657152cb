package npuzzle.search.idastar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.feedback.SearchEvent;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;
import org.junit.jupiter.api.Test;

/** IDA* beside the recursive one of the textbook, under misplaced tiles, whose bounds have either parity. */
class TextbookTest {
    private static final Board GOAL = Goal.STANDARD.board(new Size(3, 2));

    private static final class Recursive {
        final String order;
        final List<String> events = new ArrayList<>();
        long expanded;
        long generated;
        String path;

        Recursive(Board start, String order) {
            this.order = order;
            for (int bound = misplaced(start); path == null; ) {
                bound = visit(start, null, "", bound);
            }
        }

        int visit(Board board, Board parent, String moves, int bound) {
            if (board.equals(GOAL)) {
                path = moves;
                return bound;
            }
            expanded++;
            events.add("EXPAND " + board + " " + moves.length());
            int next = Integer.MAX_VALUE;
            for (int i = 0; i < 4 && path == null; i++) {
                Board child = Oracle.replay(board, order.substring(i, i + 1));
                if (child != null && !child.equals(parent)) {
                    generated++;
                    int f = moves.length() + 1 + misplaced(child);
                    events.add((f > bound ? "DISCARDED " : "NEW ") + child + " " + (moves.length() + 1));
                    next = Math.min(next, f > bound ? f : visit(child, board, moves + order.charAt(i), bound));
                }
            }
            return next;
        }

        void check(SearchResult result) {
            Statistics work = result.statistics().orElseThrow();
            assertThat(result.moves()).hasValue(Moves.parse(path));
            assertThat(result.optimal()).isTrue();
            assertThat(List.of(work.expanded(), work.generated())).containsExactly(expanded, generated);
        }
    }

    @Test
    void aNamedOrderGivesTheTextbooksPathAndCounts() {
        Moves order = Moves.parse("RDLU");
        Solver solver = new Solver(idaStar()
                .order(IntStream.range(0, 4).mapToObj(order::get).toList())
                .build());
        for (Board start : Oracle.sample(GOAL, 60)) {
            new Recursive(start, "RDLU").check(Solving.solved(solver, new Puzzle(start, GOAL)));
        }
    }

    @Test
    void soDoesTurningTheAutomatonOff() {
        Solver solver = new Solver(idaStar().noAutomaton().build());
        for (Board start : Oracle.sample(GOAL, 60)) {
            new Recursive(start, "ULRD").check(Solving.solved(solver, new Puzzle(start, GOAL)));
        }
    }

    @Test
    void aTraceHasEachStepInKorfsOrder() {
        Solver solver = new Solver(idaStar().build());
        for (Board start : Oracle.sample(GOAL, 30)) {
            List<SearchEvent> events = new ArrayList<>();
            Recursive textbook = new Recursive(start, "ULRD");
            textbook.check(solver.trace(Problem.of(new Puzzle(start, GOAL)), events::add));
            assertThat(events)
                    .map(event -> event.kind() + " " + event.board() + " " + event.depth())
                    .isEqualTo(textbook.events);
        }
    }

    private static Settings.Builder idaStar() {
        return Settings.builder()
                .algorithm(Algorithm.IDASTAR)
                .heuristic("misplaced")
                .threads(1);
    }

    private static int misplaced(Board board) {
        return (int) IntStream.range(0, 6)
                .filter(cell -> board.tileAt(cell) != 0 && board.tileAt(cell) != GOAL.tileAt(cell))
                .count();
    }
}
