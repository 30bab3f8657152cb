package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.feedback.Limit;
import npuzzle.feedback.Listener;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.HeuristicException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolverTest {
    /** Instance 1 of Korf (1985), whose shortest path has 57 moves. */
    private static final Puzzle HARD =
            Puzzle.of(Board.parse("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"), Goal.BLANK_FIRST);

    private static final Puzzle SMALL = Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD);

    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final Listener listener = Solving.noting(notes);

    @TempDir
    Path cache;

    @Test
    void anUnsolvablePuzzleIsNotSearched() {
        Solver solver =
                Solving.solver(settings -> settings.heuristic(Solving.plugin("never", true, (board, goal) -> -1)));
        assertThat(solver.solve(Problem.of(Puzzle.of(SMALL.start(), Goal.SPIRAL)))
                        .solvable())
                .isFalse();
    }

    @Test
    void eachLimitEndsTheSearchWithATrueBound() {
        Map<Limit, Solver> solvers = Map.of(
                Limit.NODES, Solving.solver(settings -> settings.maxNodes(1000)),
                Limit.TIME,
                        Solving.solver(settings -> settings.algorithm(Algorithm.IDASTAR)
                                .heuristic("zero")
                                .timeLimit(Duration.ofMillis(50))),
                Limit.MEMORY,
                        Solving.solver(
                                settings -> settings.heuristic("manhattan").maxMemory(1 << 20)));
        solvers.forEach((limit, solver) -> {
            SearchResult reached = solver.solve(Problem.of(HARD));
            assertThat(reached.stopped()).hasValue(limit);
            assertThat(reached.lowerBound()).isBetween(41L, 57L);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"RBFS", "BIDIRECTIONAL"})
    void aNodeLimitLeavesMoreThanManhattanDistanceProved(Algorithm algorithm) {
        SearchResult reached = Solving.solver(
                        settings -> settings.algorithm(algorithm).maxNodes(8000))
                .solve(Problem.of(SMALL));
        assertThat(reached.stopped()).hasValue(Limit.NODES);
        assertThat(reached.lowerBound()).isBetween(23L, 31L);
    }

    @Test
    void noPathIsShortestOnTheWordOfAHeuristicThatClaimsNothing() {
        Heuristic modest = Solving.plugin("modest", false, Oracle::manhattan);
        for (Algorithm algorithm : List.of(Algorithm.ASTAR, Algorithm.IDASTAR, Algorithm.RBFS)) {
            assertThat(Solving.solved(
                                    Solving.solver(settings ->
                                            settings.algorithm(algorithm).heuristic(modest)),
                                    SMALL)
                            .optimal())
                    .isFalse();
        }
        assertThatThrownBy(
                        () -> Settings.builder().heuristic(modest).optimal(true).build())
                .hasMessageContaining("modest");
    }

    @Test
    void aFailingPluginIsNamed() {
        for (Heuristic broken : List.of(
                Solving.plugin("mine", true, (board, goal) -> -1),
                Solving.plugin("mine", true, (board, goal) -> board.tileAt(99)))) {
            assertThatThrownBy(() -> Solving.solver(settings -> settings.heuristic(broken))
                            .solve(Problem.of(SMALL)))
                    .isInstanceOf(HeuristicException.class)
                    .hasMessageContaining("'mine'");
        }
    }

    @Test
    void onlyAHardBoardBuysTablesAndTheNextRunReadsThem() {
        Board goal = HARD.goal();
        Solving.solved(cached(), new Puzzle(RandomBoards.scrambled(goal, 20, new Random(1)), goal));
        assertThat(cache).isEmptyDirectory();
        Solving.solved(cached(), HARD);
        assertThat(notes).isNotEmpty().allMatch(note -> note.contains(cache.toString()) && note.contains(" MB"));
        notes.clear();
        assertThat(Solving.solved(cached(), HARD).statistics().orElseThrow().heuristic())
                .contains("pdb");
        assertThat(notes).isEmpty();
    }

    @Test
    void aDamagedTableIsRebuilt() throws IOException {
        Moves path = Solving.solved(cached(), HARD).moves().orElseThrow();
        Path file = cache.toFile().listFiles()[0].toPath();
        byte[] whole = Files.readAllBytes(file);
        byte[] damaged = whole.clone();
        Arrays.fill(damaged, 1000, 100_000, (byte) 0x55);
        Files.write(file, damaged);
        assertThat(Solving.solved(cached(), HARD).moves().orElseThrow()).isEqualTo(path);
        assertThat(notes).anyMatch(note -> note.contains("rebuilt"));
        assertThat(file).hasBinaryContent(whole);
    }

    @Test
    void anUnwritableCacheOrLittleMemoryCostsOnlyANote() throws IOException {
        Path underAFile = Files.createFile(cache.resolve("file")).resolve("cache");
        assertThat(Solving.solved(
                                Solving.solver(
                                        settings -> settings.cache(underAFile).listener(listener)),
                                HARD)
                        .moves()
                        .orElseThrow()
                        .length())
                .isEqualTo(57);
        assertThat(Solving.solved(
                                Solving.solver(
                                        settings -> settings.maxMemory(100_000).listener(listener)),
                                HARD)
                        .moves()
                        .orElseThrow()
                        .length())
                .isEqualTo(57);
        assertThat(notes).anyMatch(note -> note.contains("cannot write")).anyMatch(note -> note.contains("do not fit"));
    }

    @Test
    void tablesRefuseAGoalThatTheyWereNotMadeFor() {
        Heuristic tables = Solving.solver(settings -> settings.heuristic("pdb")).heuristicFor(SMALL.goal());
        assertThat(tables.towards(SMALL.goal()).applyAsInt(SMALL.start())).isEqualTo(31);
        for (Board other : List.of(Goal.SPIRAL.board(SMALL.size()), Board.parse("1 2 3 4 5/6 7 8 0 9"))) {
            assertThatThrownBy(() -> tables.towards(other)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aListenerThatThrowsOnceSpoilsOnlyThatCall() {
        AtomicBoolean thrown = new AtomicBoolean();
        Solver solver = Solving.solver(settings -> settings.heuristic("pdb").listener(new Listener() {
            @Override
            public void progress(String task, double share) {
                if (!thrown.getAndSet(true)) {
                    throw new IllegalStateException("no window");
                }
            }
        }));
        assertThatThrownBy(() -> solver.solve(Problem.of(SMALL))).hasRootCauseMessage("no window");
        assertThat(Solving.solved(solver, SMALL).length()).hasValue(31);
    }

    private Solver cached() {
        return Solving.solver(settings -> settings.cache(cache).listener(listener));
    }
}
