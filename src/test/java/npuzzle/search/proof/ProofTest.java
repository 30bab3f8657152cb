package npuzzle.search.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import npuzzle.Oracle;
import npuzzle.Solving;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.automaton.MoveOrder;
import npuzzle.automaton.MoveString;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.feedback.BadRequest;
import npuzzle.feedback.Limit;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Stopped;
import npuzzle.pattern.Expander;
import npuzzle.pattern.PartitionSet;
import npuzzle.pattern.PatternDatabase;
import npuzzle.pattern.TableFiles;
import npuzzle.search.Budget;
import npuzzle.search.Incumbent;
import npuzzle.search.Part;
import npuzzle.search.Resources;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import npuzzle.search.TableSupply;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.rows.RowsEngine;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Solver;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProofTest {
    private static final Machine MACHINE = Solving.machine(3);
    private static final Resources RESOURCES = Resources.of(MACHINE, null);
    private static final TableSupply TABLES = new TableSupply(RESOURCES, Budget.unlimited(MACHINE));
    private static final Solver QUICK = Solving.solver(settings -> settings.heuristic("pdb"));
    private static final Solver PLAIN =
            Solving.solver(settings -> settings.algorithm(Algorithm.IDASTAR).heuristic("linear-conflict"));

    /** Instance 3 of Korf (1985), whose shortest path has 59 moves. */
    private static final Puzzle KORF_3 =
            Puzzle.of(Board.parse("14 7 8 2/13 11 10 4/9 12 5 0/3 6 1 15"), Goal.BLANK_FIRST);

    /** Instance 25 of Korf and Felner (2002), whose shortest path has 81 moves. */
    private static final Puzzle KORF_FELNER_25 = Puzzle.of(
            Board.parse("3 17 9 8 24/1 11 12 14 0/5 4 22 13 16/21 15 6 7 10/20 23 2 18 19"), Goal.BLANK_FIRST);

    /** Its tree from the goal is far smaller. Both blanks are in a corner, so one set of tables serves both ends. */
    private static final Puzzle LOPSIDED = Puzzle.of(
                    Board.parse("0 12 21 13 7/1 6 16 9 3/18 14 23 20 17/22 15 10 8 24/2 11 4 19 5"), Goal.BLANK_FIRST)
            .reversed();

    private record Run(Incumbent incumbent, long generated, Limit stop) {}

    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"3x2", "3x3", "2x5", "4x3", "3x4", "6x2"})
    void eitherEndGivesTheLengthOfPlainIdaStarForAnyGoal(String shape) throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 4; i++) {
            Board goal = Oracle.shuffled(Size.parse(shape), random);
            Puzzle puzzle = new Puzzle(RandomBoards.scrambled(goal, 45, random), goal);
            int shortest = Solving.solved(PLAIN, puzzle).moves().orElseThrow().length();
            Incumbent found = run(puzzle, planned(puzzle, End.values()[i % 2]), Part.WHOLE, Long.MAX_VALUE)
                    .incumbent();
            assertThat(Oracle.replay(puzzle.start(), found.path().toString())).isEqualTo(goal);
            assertThat(found.path().length()).isEqualTo(shortest).isEqualTo(found.lowerBound());
        }
    }

    @ParameterizedTest
    @EnumSource(End.class)
    @Tag("slow")
    void aProofThatIsStoppedAgainAndAgainGivesTheMovesOfAnUnbrokenOne(End end) throws IOException {
        Run unbroken = run(KORF_3, planned(KORF_3, end), Part.WHOLE, Long.MAX_VALUE);
        Path file = planned(KORF_3, end);
        Run latest;
        int runs = 0;
        do {
            latest = run(KORF_3, file, Part.WHOLE, 20_000);
            assertThat(latest.incumbent().lowerBound()).isLessThanOrEqualTo(59);
        } while (latest.stop() != null && ++runs < 100);
        assertThat(runs).isBetween(3, 99);
        assertThat(file).content().contains(" reached ");
        assertThat(latest.incumbent().path()).isEqualTo(unbroken.incumbent().path());
        assertThat(run(KORF_3, file, Part.WHOLE, Long.MAX_VALUE).generated()).isZero();
    }

    /** A position that is recorded must leave every later path to be found, and none before it. */
    @Test
    void aSubtreeGoesOnFromItsPosition() throws IOException {
        Puzzle puzzle = Puzzle.of(Board.parse("8 6 7/2 5 4/3 0 1"), Goal.STANDARD);
        List<Moves> paths = new ArrayList<>();
        Solving.solver(settings -> settings.optimal(true)).forEachShortestPath(Problem.of(puzzle), paths::add);
        Budget budget = Budget.unlimited(MACHINE);
        Tree tree = new Tree(
                End.START,
                puzzle,
                (PatternDatabase) TABLES.patternDatabase(puzzle.goal(), PartitionSet.SMALL),
                MoveAutomaton.NO_UNDOING);
        for (int i = 0; i + 1 < paths.size(); i++) {
            // The position after a path: its moves up to the last that has a later sibling, then that sibling.
            Moves path = paths.get(i);
            int depth = 30;
            while (path.get(depth) == Move.DOWN) {
                depth--;
            }
            Move later = MoveOrder.move(MoveOrder.number(path.get(depth)) + 1);
            Path file = Files.createTempFile(folder, "proof", "");
            try (Checkpoint checkpoint = open(file, puzzle)) {
                Checkpoint.Page page = checkpoint.page(tree.name(31), 0);
                page.reached(
                        MoveString.EMPTY,
                        new Moves.Builder().add(path.slice(0, depth)).add(later).build());
                page.flush(0);
            }
            try (Checkpoint checkpoint = open(file, puzzle)) {
                JournalledSearch search = new JournalledSearch(
                        tree,
                        31,
                        new long[] {MoveString.EMPTY},
                        budget,
                        checkpoint.page(tree.name(31), 0),
                        new Forecast(budget, 1, true));
                assertThat(winner(search)).isEqualTo(paths.get(i + 1));
            }
        }
    }

    @Test
    void partsJoinIntoTheSameProofAndNoFewerDo() throws IOException {
        Run whole = run(KORF_3, planned(KORF_3, End.START), Part.WHOLE, Long.MAX_VALUE);
        StringBuilder joined = new StringBuilder();
        for (int number = 3; number >= 1; number--) {
            Path file = planned(KORF_3, End.START);
            Run part = run(KORF_3, file, new Part(number, 3), Long.MAX_VALUE);
            assertThat(part.stop()).isEqualTo(Limit.PART);
            assertThat(part.incumbent().lowerBound()).isLessThan(59);
            joined.append(Files.readString(file));
        }
        Run rest = run(KORF_3, Files.writeString(folder.resolve("joined"), joined), Part.WHOLE, Long.MAX_VALUE);
        assertThat(rest.incumbent().path()).isEqualTo(whole.incumbent().path());
        assertThat(rest.incumbent().proved()).isTrue();
        assertThat(rest.generated()).isZero();
    }

    @Test
    void noChangedOrCutCharacterLeavesAFactThatWasNotWritten() throws IOException {
        Path file = planned(KORF_3, End.START);
        run(KORF_3, file, Part.WHOLE, 300);
        String whole = Files.readString(file);
        List<String> written = facts(file, KORF_3);
        for (int at = 0; at < whole.length(); at += 3) {
            String changed = whole.substring(0, at) + (char) (whole.charAt(at) ^ 1) + whole.substring(at + 1);
            assertThat(facts(Files.writeString(file, changed), KORF_3))
                    .isSubsetOf(written)
                    .hasSizeLessThan(written.size());
            assertThat(facts(Files.writeString(file, whole.substring(0, at) + whole), KORF_3))
                    .isSubsetOf(written)
                    .containsAll(written);
        }
    }

    @Test
    void anotherPuzzlesLinesProveNothingAndAreMentioned() throws IOException {
        Path file = planned(KORF_3, End.START);
        run(KORF_3, file, Part.WHOLE, Long.MAX_VALUE);
        assertThat(facts(file, KORF_3.reversed())).isEmpty();
        assertThat(notes).singleElement().asString().contains("another puzzle");
    }

    @Test
    void aFileThatIsNoCheckpointIsLeftAlone() throws IOException {
        Path boards = Files.writeString(folder.resolve("boards.txt"), "1 2 3/4 5 0\n");
        assertThatThrownBy(() -> open(boards, KORF_3)).isInstanceOf(BadRequest.class);
        assertThat(boards).hasContent("1 2 3/4 5 0\n");
    }

    /** The file holds the three parts of a proof, joined. */
    @Test
    void aCheckpointOfFormatVersion1KeepsItsWork() throws IOException {
        Path file = Files.copy(Path.of("src/test/resources/checkpoint-v1.txt"), folder.resolve("old"));
        Run rest = run(KORF_3, file, Part.WHOLE, Long.MAX_VALUE);
        assertThat(notes).isEmpty();
        assertThat(rest.incumbent().path().length())
                .isEqualTo(59)
                .isEqualTo(rest.incumbent().lowerBound());
        assertThat(rest.generated())
                .isLessThan(run(KORF_3, planned(KORF_3, End.START), Part.WHOLE, Long.MAX_VALUE)
                                .generated()
                        / 2);
    }

    @Test
    @Tag("slow")
    void thePlannerTakesTheEndWithTheSmallerTree() {
        Budget budget = Budget.unlimited(MACHINE);
        TableSupply cached = new TableSupply(cachedTables(Long.MAX_VALUE), budget);
        SearchContext context = SearchContext.of(Problem.of(LOPSIDED), Solving.OPTIMAL, null, cached);
        BeamEngine.INSTANCE.search(context, BeamEngine.NARROW);
        Planner planner = new Planner(context);
        Tree chosen = planner.cheapest(planner.tree(End.START));
        int bound = context.incumbent().path().length() - 2;
        assertThat(chosen.end()).isEqualTo(End.GOAL);
        assertThat(chosen.size(bound, budget))
                .isLessThan(planner.tree(End.START).size(bound, budget) / 2);

        SearchContext reversed = SearchContext.of(Problem.of(LOPSIDED.reversed()), Solving.OPTIMAL, null, cached);
        reversed.incumbent()
                .offer(context.incumbent().path().inverse(), context.incumbent().latest());
        Planner other = new Planner(reversed);
        assertThat(other.cheapest(other.tree(End.START)).end()).isEqualTo(End.START);
    }

    @Test
    void aSampleIsNearTheTreesTrueSize() {
        Budget budget = Budget.unlimited(MACHINE);
        PatternDatabase tables = (PatternDatabase) TABLES.patternDatabase(KORF_3.goal(), PartitionSet.SMALL);
        Tree tree = new Tree(End.START, KORF_3, tables, MoveAutomaton.NO_UNDOING);
        Expander expander = new Expander(KORF_3, tables.lookups());
        long expanded = 0;
        long[] nodes = expander.root(59);
        for (int depth = 0; depth < 59; depth++, nodes = expander.expandAll(nodes, tree.automaton())) {
            expanded += nodes.length / expander.stride();
        }
        assertThat(expanded).isGreaterThan(300_000);
        assertThat(tree.size(59, budget) / (double) expanded).isBetween(0.85, 1.15);
    }

    @Test
    @Tag("slow")
    void theChosenPairOfLookupsBeatsTheUsualOneAndKeepsThePublishedLength() {
        Puzzle puzzle = KORF_FELNER_25;
        Budget budget = Budget.unlimited(MACHINE);
        TableSupply cached = new TableSupply(cachedTables(Long.MAX_VALUE), budget);
        Function<PartitionSet, Tree> tree = tier -> new Tree(
                End.START,
                puzzle,
                (PatternDatabase) cached.patternDatabase(puzzle.goal(), tier),
                TABLES.automaton(puzzle.size(), 12));
        Tree chosen = tree.apply(PartitionSet.VARIED).underBestPair(79, budget);
        assertThat(chosen.lookups()).hasSize(2);
        assertThat(chosen.size(79, budget))
                .isLessThan(tree.apply(PartitionSet.SMALL).size(79, budget));

        for (int bound : new int[] {79, 81}) {
            JournalledSearch search = new JournalledSearch(
                    chosen,
                    bound,
                    SubtreeOrder.inOrderOfPromise(chosen, bound, chosen.size(bound, budget), budget),
                    budget,
                    new Checkpoint(null).page(chosen.name(bound), 0),
                    new Forecast(budget, 1, true));

            assertThat(Optional.ofNullable(winner(search)).map(path -> Oracle.replay(puzzle.start(), path.toString())))
                    .isEqualTo(bound == 81 ? Optional.of(puzzle.goal()) : Optional.empty());
        }
    }

    @Test
    @Tag("slow")
    void partsJoinThoughOneHadNoRoomForItsChoiceOfLookups() throws IOException {
        Puzzle puzzle = KORF_FELNER_25;
        Moves near = Solving.solved(Solving.solver(settings -> settings.algorithm(Algorithm.BEAM)), puzzle)
                .moves()
                .orElseThrow();
        // Long enough that the proof seems to repay a choice.
        Moves path = withDetour(near, 4);
        Resources ample = cachedTables(Long.MAX_VALUE);
        Path first = planned(puzzle, End.START, path);
        Path second = planned(puzzle, End.START, path);
        run(puzzle, first, new Part(1, 2), Long.MAX_VALUE, ample);
        run(puzzle, second, new Part(2, 2), Long.MAX_VALUE, cachedTables(150_000_000));
        assertThat(notes)
                .filteredOn(note -> note.contains("do not fit in memory"))
                .hasSize(1);

        Path joined = Files.writeString(folder.resolve("joined"), Files.readString(first) + Files.readString(second));
        Run rest = run(puzzle, joined, Part.WHOLE, Long.MAX_VALUE, ample);
        assertThat(rest.incumbent().lowerBound()).isEqualTo(81);
        assertThat(rest.generated()).isZero();
    }

    private static Moves winner(JournalledSearch search) {
        List<Moves> paths = new ArrayList<>();
        search.run(Part.WHOLE, paths::add);
        return paths.isEmpty() ? null : paths.get(0);
    }

    private Resources cachedTables(long bytes) {
        Machine machine = new Machine(MACHINE.workers(), new Memory(bytes), Solving.noting(notes));
        Resources own = Resources.of(machine, new TableFiles(Solving.tableFolder()));
        return new Resources(machine, own.cache(), own.patterns(), RESOURCES.automata());
    }

    /** With a path that is four moves too long. A small board would otherwise be proved at a glance. */
    private Path planned(Puzzle puzzle, End end) throws IOException {
        return planned(
                puzzle, end, withDetour(Solving.solved(QUICK, puzzle).moves().orElseThrow(), 2));
    }

    /** A checkpoint with an end and a path. */
    private Path planned(Puzzle puzzle, End end, Moves path) throws IOException {
        Path file = Files.createTempFile(folder, "proof", "");
        try (Checkpoint checkpoint = open(file, puzzle)) {
            checkpoint.record(new Incumbent.Found(path, new SearchStatistics(RowsEngine.INSTANCE)));
            checkpoint.record(end);
        }
        return file;
    }

    private static Moves withDetour(Moves path, int movesEachWay) {
        Moves detour = path.slice(0, Math.min(movesEachWay, path.length()));
        return new Moves.Builder().add(detour).add(detour.inverse()).add(path).build();
    }

    private Checkpoint open(Path file, Puzzle puzzle) {
        return new Checkpoint(new CheckpointFile(file, puzzle, notes::add));
    }

    private List<String> facts(Path file, Puzzle puzzle) {
        try (CheckpointFile lines = new CheckpointFile(file, puzzle, notes::add)) {
            return lines.facts();
        }
    }

    private Run run(Puzzle puzzle, Path checkpoint, Part part, long maxNodes) {
        return run(puzzle, checkpoint, part, maxNodes, RESOURCES);
    }

    private Run run(Puzzle puzzle, Path checkpoint, Part part, long maxNodes, Resources resources) {
        Budget budget = new Budget(
                new Machine(MACHINE.workers(), MACHINE.memory(), Solving.noting(notes)), maxNodes, Long.MAX_VALUE);
        TableSupply tables = new TableSupply(resources, budget);
        SearchContext context = SearchContext.of(Problem.of(puzzle), Solving.optimal(checkpoint, part), null, tables);
        Incumbent incumbent = context.incumbent();
        try (tables) {
            Proof.search(context);
            return new Run(incumbent, budget.generated(), null);
        } catch (Stopped stop) {
            return new Run(incumbent, budget.generated(), stop.reason());
        }
    }
}
