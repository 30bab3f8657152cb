package npuzzle.search.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.SearchEvent;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AStarTest {
    private static final Board GOAL = Goal.STANDARD.board(new Size(3, 3));

    private record Node(Board board, Board parent, int g, int f, int serial) {}

    @ParameterizedTest
    @ValueSource(strings = {"zero", "misplaced", "manhattan", "linear-conflict", "pdb"})
    void pathsAreShortest(String heuristic) {
        Solver solver =
                Solving.solver(settings -> settings.algorithm(Algorithm.ASTAR).heuristic(heuristic));
        for (Board goal : List.of(GOAL, Board.parse("3 0 1 2/7 5 4 6"), Board.parse("1 2/0 3/5 4"))) {
            for (Board start : Oracle.sample(goal, 40)) {
                SearchResult solved = Solving.solved(solver, new Puzzle(start, goal));
                assertThat(solved.moves().orElseThrow().length())
                        .isEqualTo(Oracle.distances(goal).get(start))
                        .isEqualTo(solved.lowerBound());
            }
        }
    }

    @Test
    void itExpandsWhatTheTextbookDoesAndReopensUnderAnInconsistentHeuristic() {
        Heuristic erratic = Solving.plugin(
                "erratic", true, (board, goal) -> board.hashCode() % 7 < 3 ? Oracle.manhattan(board, goal) : 0);
        Set<SearchEvent.Kind> seen = new HashSet<>();
        for (Heuristic heuristic : List.of(Heuristics.MANHATTAN, erratic)) {
            for (Board start : Oracle.sample(GOAL, 12)) {
                List<SearchEvent> events = new ArrayList<>();
                SearchResult result = Solving.solver(settings -> settings.heuristic(heuristic))
                        .trace(Problem.of(new Puzzle(start, GOAL)), events::add);
                assertThat(events.stream()
                                .filter(event -> event.kind() == SearchEvent.Kind.EXPAND)
                                .map(SearchEvent::board)
                                .toList())
                        .isEqualTo(textbook(start, heuristic.towards(GOAL)));
                assertThat(result.moves().orElseThrow().length())
                        .isEqualTo(Oracle.distances(GOAL).get(start));
                events.forEach(event -> seen.add(event.kind()));
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(SearchEvent.Kind.values());
    }

    @Test
    void weightedPathsKeepTheirBoundAndAreNotCalledShortest() {
        Solver solver = Solving.solver(settings -> settings.weight(1.5));
        int longer = 0;
        for (Board start : Oracle.sample(GOAL, 300)) {
            SearchResult solved = Solving.solved(solver, new Puzzle(start, GOAL));
            int shortest = Oracle.distances(GOAL).get(start);
            assertThat(solved.moves().orElseThrow().length()).isBetween(shortest, shortest * 3 / 2);
            assertThat(solved.lowerBound()).isLessThanOrEqualTo(shortest);
            longer += solved.moves().orElseThrow().length() > shortest ? 1 : 0;
        }
        assertThat(longer).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x4", "5x4", "7x7", "17x16"})
    void boardsOfEveryPackingAreSolved(String shape) {
        Random random = new Random(1);
        Board goal = Oracle.shuffled(Size.parse(shape), random);
        Map<Board, Integer> near = Oracle.distances(goal, 8);
        for (int i = 0; i < 20; i++) {
            Board start = RandomBoards.scrambled(goal, 8, random);
            assertThat(Solving.solved(
                                    Solving.solver(settings -> settings.heuristic("misplaced")),
                                    new Puzzle(start, goal))
                            .moves()
                            .orElseThrow()
                            .length())
                    .isEqualTo(near.get(start));
        }
    }

    /** The boards that graph-search A* expands, in order. */
    private static List<Board> textbook(Board start, ToIntFunction<Board> h) {
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::f)
                .thenComparingInt(node -> -node.g())
                .thenComparingInt(node -> -node.serial()));
        Map<Board, Integer> best = new HashMap<>(Map.of(start, 0));
        List<Board> expanded = new ArrayList<>();
        int serial = 0;
        for (Node node = new Node(start, null, 0, 0, 0); !node.board().equals(GOAL); node = open.remove()) {
            if (node.g() == best.get(node.board())) {
                expanded.add(node.board());
                for (Board child : Oracle.neighbours(node.board())) {
                    if (!child.equals(node.parent()) && node.g() + 1 < best.getOrDefault(child, Integer.MAX_VALUE)) {
                        best.put(child, node.g() + 1);
                        open.add(new Node(
                                child, node.board(), node.g() + 1, node.g() + 1 + h.applyAsInt(child), ++serial));
                    }
                }
            }
        }
        return expanded;
    }
}
