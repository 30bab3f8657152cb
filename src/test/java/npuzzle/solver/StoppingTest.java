package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import npuzzle.feedback.Listener;
import npuzzle.feedback.SearchEvent;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoppingTest {
    /** Instance 1 of Korf (1985), whose shortest path has 57 moves. */
    private static final Puzzle HARD =
            Puzzle.of(Board.parse("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"), Goal.BLANK_FIRST);

    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3x3", "5x2", "4x3", "4x4", "5x5", "2x50", "10x10"})
    void anyDeadlineGivesAPath(String shape) {
        Puzzle puzzle = Solving.randomPuzzle(Size.parse(shape), new Random(1));
        SearchResult result = Solving.solver(settings -> settings.timeLimit(Duration.ofNanos(1)))
                .solve(Problem.of(puzzle));
        assertThat(Oracle.replay(puzzle.start(), result.moves().orElseThrow().toString()))
                .isEqualTo(puzzle.goal());
        assertThat(result.optimal()).isFalse();
        assertThat(result.statistics().orElseThrow().algorithm()).isEqualTo(Algorithm.ROWS);
        assertThat(result.stopped()).contains(Limit.TIME);
    }

    @Test
    void anInterruptedThreadStillGetsItsHeuristic() {
        Solver solver = Solving.solver(settings -> settings.heuristic("pdb"));
        Thread.currentThread().interrupt();
        assertThat(solver.heuristicFor(HARD.goal()).name()).isEqualTo("pdb");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void anUnprovedPathIsALimitWhereOnlyTheShortestWillDo() {
        Puzzle puzzle = Solving.randomPuzzle(new Size(5, 5), new Random(1));
        SearchResult stopped = Solving.solver(settings -> settings.optimal(true).maxNodes(50_000))
                .solve(Problem.of(puzzle));
        assertThat(stopped.moves()).isEmpty();
        assertThat(stopped.upperBound())
                .hasValue(Solving.solved(Solving.solver(settings -> settings.algorithm(Algorithm.ROWS)), puzzle)
                        .moves()
                        .orElseThrow()
                        .length());
    }

    @Test
    @Timeout(120)
    void anInterruptAtATableEndsOnlyThatCall() {
        Thread caller = Thread.currentThread();
        List<String> notes = new CopyOnWriteArrayList<>();
        CompletableFuture<SearchResult> first = new CompletableFuture<>();
        Solver solver = Solving.solver(settings -> settings.heuristic("pdb").listener(new Listener() {
            @Override
            public void note(String message) {
                notes.add(message);
                if (!first.isDone()) {
                    caller.interrupt();
                    first.join();
                }
            }
        }));
        SearchResult interrupted = solver.solve(Problem.of(HARD));
        first.complete(interrupted);
        assertThat(interrupted.stopped()).contains(Limit.INTERRUPT);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(Solving.solved(solver, HARD).statistics().orElseThrow().heuristic())
                .contains("pdb");
        assertThat(notes).as("each table is built once").hasSize(2).noneMatch(note -> note.contains("memory"));
    }

    @Test
    @Timeout(120)
    void anInterruptKeepsThePathThatIsBeingImproved() {
        Thread caller = Thread.currentThread();
        List<String> tasks = new CopyOnWriteArrayList<>();
        Solver solver = Solving.solver(settings -> settings.algorithm(Algorithm.ROWS)
                .improve(Duration.ofHours(1))
                .listener(new Listener() {
                    @Override
                    public void progress(String task, double share) {
                        tasks.add(task);
                        caller.interrupt();
                    }
                }));
        SearchResult result = solver.solve(Problem.of(Solving.randomPuzzle(new Size(6, 6), new Random(1))));
        assertThat(result.stopped()).contains(Limit.INTERRUPT);
        assertThat(tasks)
                .last()
                .asString()
                .contains(result.moves().orElseThrow().length() + " moves");
    }

    @Test
    @Timeout(120)
    void tablesOutliveTheirPuzzlesDeadline() {
        Solver solver = Solving.solver(settings -> settings.heuristic("pdb").timeLimit(Duration.ofMillis(5)));
        Puzzle easy = new Puzzle(RandomBoards.scrambled(HARD.goal(), 6, new Random(1)), HARD.goal());
        int stopped = 0;
        while (solver.solve(Problem.of(easy)).moves().isEmpty()) {
            stopped++;
        }
        assertThat(stopped).isPositive();
    }

    @ParameterizedTest
    @EnumSource(names = {"ASTAR", "IDASTAR", "RBFS"})
    void aSlowPluginIsAskedAboutOneMoreNodeAtMost(Algorithm algorithm) {
        AtomicInteger calls = new AtomicInteger();
        Heuristic interrupting = Solving.plugin("slow", true, (board, goal) -> {
            if (calls.incrementAndGet() == 100) {
                Thread.currentThread().interrupt();
            }
            return Oracle.manhattan(board, goal);
        });
        assertThat(Solving.solver(settings -> settings.algorithm(algorithm).heuristic(interrupting))
                        .solve(Problem.of(HARD))
                        .stopped())
                .isPresent();
        assertThat(calls.get()).isBetween(100, 103);
    }

    @Test
    void greedySearchExpandsNoBoardTwice() {
        Set<Board> expanded = new HashSet<>();
        Solving.solver(settings -> settings.algorithm(Algorithm.GREEDY).heuristic("zero"))
                .trace(
                        Problem.of(Puzzle.of(Board.parse("1 2 5/3 4 0/6 7 8"), Goal.BLANK_FIRST)),
                        event -> assertThat(event.kind() != SearchEvent.Kind.EXPAND || expanded.add(event.board()))
                                .isTrue());
        assertThat(expanded).hasSizeGreaterThan(1000);
    }

    @Test
    void theCreditGoesToWhatFoundThePath() {
        Puzzle puzzle = Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD);
        Statistics improved = Solving.solved(
                        Solving.solver(settings -> settings.algorithm(Algorithm.GREEDY)
                                .heuristic("misplaced")
                                .improve(Duration.ofHours(1))),
                        puzzle)
                .statistics()
                .orElseThrow();
        assertThat(improved.algorithm()).isEqualTo(Algorithm.IDASTAR);
        assertThat(improved.heuristic()).contains("linear-conflict");
        assertThat(improved.initialEstimate())
                .hasValue(Heuristics.LINEAR_CONFLICT.towards(puzzle.goal()).applyAsInt(puzzle.start()));

        Moves shortest = Solving.solved(Solving.solver(settings -> settings), puzzle)
                .moves()
                .orElseThrow();
        SearchResult given =
                Solving.solver(settings -> settings.algorithm(Algorithm.ROWS)).solveFrom(Problem.of(puzzle), shortest);
        assertThat(given.moves().orElseThrow()).isEqualTo(shortest);
        assertThat(given.statistics().orElseThrow().algorithm()).isEqualTo(Algorithm.AUTO);
    }

    @Test
    void theApiNamesSettingsAndNoFlags() {
        assertThatThrownBy(() ->
                        Settings.builder().algorithm(Algorithm.BEAM).weight(2).build())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("weight is for astar, idastar, rbfs, not beam");
    }
}
