package npuzzle.search.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlindSearchTest {
    private record Node(Board board, Node parent, char move, int depth) {
        String path() {
            StringBuilder back = new StringBuilder();
            for (Node node = this; node.parent != null; node = node.parent) {
                back.append(node.move);
            }
            return back.reverse().toString();
        }
    }

    private record Counts(String moves, long expanded, long maxFrontier, int maxDepth) {}

    /** The test cases that courses hand out with this assignment. */
    @ParameterizedTest
    @CsvSource({
        "BFS, 1 2 5/3 4 0/6 7 8,     3,     10,     4",
        "DFS, 1 2 5/3 4 0/6 7 8,     3, 181437, 66125",
        "BFS, 6 1 8/4 0 2/7 3 5,    20,  54094,    21",
        "DFS, 6 1 8/4 0 2/7 3 5, 46142,  51015, 46142",
        "BFS, 8 6 4/2 1 3/5 7 0,    26, 166786,    27",
        "DFS, 8 6 4/2 1 3/5 7 0,  9612,   9869,  9612"
    })
    void theCountsAreThoseThatCoursesPublish(Algorithm algorithm, String start, int length, int expanded, int depth) {
        Counts counts = counts(algorithm, Puzzle.of(Board.parse(start), Goal.BLANK_FIRST), "UDLR");
        assertThat(counts.moves()).hasSize(length);
        assertThat(counts.expanded()).isEqualTo(expanded);
        assertThat(counts.maxDepth()).isEqualTo(depth);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UDLR", "LURD", "RDUL"})
    void aQueueAndAStackGiveTheSamePathsAndCounts(String order) {
        Random random = new Random(order.hashCode());
        for (String shape : List.of("2x2", "3x2", "2x3", "4x2", "2x4", "3x3")) {
            Puzzle puzzle = Solving.randomPuzzle(Size.parse(shape), random);
            assertThat(counts(Algorithm.BFS, puzzle, order)).isEqualTo(textbook(puzzle, order, false));
            assertThat(counts(Algorithm.DFS, puzzle, order)).isEqualTo(textbook(puzzle, order, true));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BFS", "UCS", "IDS", "BIDIRECTIONAL", "RBFS"})
    void pathsAreProvedShortest(Algorithm algorithm) {
        Solver solver = Solving.solver(settings -> settings.algorithm(algorithm));
        Board goal = Board.parse("3 1 4/5 0 2");
        Oracle.distances(goal).forEach((start, distance) -> {
            SearchResult result = Solving.solved(solver, new Puzzle(start, goal));
            assertThat(result.moves().orElseThrow().length())
                    .isEqualTo(distance)
                    .isEqualTo((int) result.lowerBound());
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"DFS", "IDS"})
    void aDepthLimitMissesNoPathWithinIt(Algorithm algorithm) {
        Board goal = Board.parse("1 2 3/8 0 4/7 6 5");
        for (Board start : Oracle.sample(goal, 400)) {
            int distance = Oracle.distances(goal).get(start);
            if (distance <= 17) {
                Puzzle puzzle = new Puzzle(start, goal);
                Solver enough =
                        Solving.solver(settings -> settings.algorithm(algorithm).depthLimit(distance));
                assertThat(Solving.solved(enough, puzzle).moves().orElseThrow().length())
                        .isEqualTo(distance);
                assertThat(Solving.solver(settings ->
                                        settings.algorithm(algorithm).depthLimit(distance - 1))
                                .solve(Problem.of(puzzle)))
                        .satisfies(reached -> {
                            assertThat(reached.stopped()).hasValue(Limit.DEPTH);
                            assertThat(reached.lowerBound()).isEqualTo(distance);
                        });
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BFS", "DFS", "UCS", "BIDIRECTIONAL"})
    void aSearchThatFillsTheMemoryEndsWithALimit(Algorithm algorithm) {
        Puzzle puzzle = Solving.randomPuzzle(new Size(4, 4), new Random(1));
        assertThat(Solving.solver(settings -> settings.algorithm(algorithm).maxMemory(4 << 20))
                        .solve(Problem.of(puzzle)))
                .satisfies(reached -> assertThat(reached.stopped()).hasValue(Limit.MEMORY));
    }

    @Test
    void bidirectionalSearchMeetsInTheMiddle() {
        Puzzle puzzle = Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD);
        Counts counts = counts(Algorithm.BIDIRECTIONAL, puzzle, "UDLR");
        assertThat(counts.moves()).hasSize(31);
        assertThat(counts.maxDepth()).isBetween(16, 17);
        assertThat(counts.maxFrontier()).isBetween(5000L, counts.expanded());
        assertThat(counts.expanded())
                .isLessThan(counts(Algorithm.BFS, puzzle, "UDLR").expanded() / 5);
    }

    /** Every board nearer than the goal is expanded, and none that is further. */
    @Test
    void uniformCostExpandsInOrderOfCost() {
        Puzzle puzzle = Puzzle.of(Board.parse("6 1 8/4 0 2/7 3 5"), Goal.BLANK_FIRST);
        assertThat(counts(Algorithm.UCS, puzzle, "UDLR").expanded())
                .isBetween(
                        (long) Oracle.distances(puzzle.start(), 19).size(),
                        (long) Oracle.distances(puzzle.start(), 20).size() - 1);
    }

    private static Counts counts(Algorithm algorithm, Puzzle puzzle, String letters) {
        List<Move> order =
                IntStream.range(0, 4).mapToObj(Moves.parse(letters)::get).toList();
        SearchResult result = Solving.solver(
                        settings -> settings.algorithm(algorithm).order(order))
                .solve(Problem.of(puzzle));
        return new Counts(
                result.moves().orElseThrow().toString(),
                result.statistics().orElseThrow().expanded(),
                result.statistics().orElseThrow().maxFrontier().orElseThrow(),
                result.statistics().orElseThrow().maxDepth().orElseThrow());
    }

    private static Counts textbook(Puzzle puzzle, String order, boolean stack) {
        Deque<Node> frontier = new ArrayDeque<>(List.of(new Node(puzzle.start(), null, ' ', 0)));
        Set<Board> seen = new HashSet<>(Set.of(puzzle.start()));
        int maxFrontier = 1;
        int maxDepth = 0;
        for (int expanded = 0; ; expanded++) {
            Node node = stack ? frontier.removeLast() : frontier.removeFirst();
            if (node.board().equals(puzzle.goal())) {
                return new Counts(node.path(), expanded, maxFrontier, maxDepth);
            }
            for (int i = 0; i < 4; i++) {
                char move = order.charAt(stack ? 3 - i : i);
                Board child = Oracle.replay(node.board(), String.valueOf(move));
                if (child != null && seen.add(child)) {
                    frontier.addLast(new Node(child, node, move, node.depth() + 1));
                    maxDepth = Math.max(maxDepth, node.depth() + 1);
                }
            }
            maxFrontier = Math.max(maxFrontier, frontier.size());
        }
    }
}
