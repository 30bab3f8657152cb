package npuzzle.search.idastar;

import java.util.function.Consumer;
import java.util.function.Supplier;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.space.StateSpace;
import npuzzle.feedback.IterationCounts;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.pattern.ExactTable;
import npuzzle.pattern.PartitionSet;
import npuzzle.pattern.PatternDatabase;
import npuzzle.pattern.PatternTiers;
import npuzzle.pattern.colour.ColourTable;
import npuzzle.pattern.colour.GoalTiers;
import npuzzle.pattern.colour.LineTiers;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;
import npuzzle.search.TableKind;
import npuzzle.search.TableSupply;

/** Picks the fastest kind of {@link Iteration} that suits a problem's rules and its heuristic. */
final class Iterations {
    /**
     * Whoever uses the strongest tables has many nodes or many boards ahead, which repay a longer automaton at once.
     */
    private static final int AUTOMATON_WITH_LARGE_TABLES = 12;

    private final SearchContext context;
    private final StateSpace space;
    private final SearchStatistics statistics;

    /** Whether an iteration must give every path, and so may use neither an automaton nor several threads. */
    private final boolean everyPath;

    Iterations(SearchContext context, SearchStatistics statistics) {
        this(context, statistics, false);
    }

    private Iterations(SearchContext context, SearchStatistics statistics, boolean everyPath) {
        this.context = context;
        this.statistics = statistics;
        this.everyPath = everyPath;
        space = context.space();
    }

    static Iterations ofEveryPath(SearchContext context, SearchStatistics statistics) {
        return new Iterations(context, statistics, true);
    }

    /** Runs a search under the heuristic that was named. If none was, it is run again whenever stronger tables come. */
    void underBestHeuristic(Consumer<Iteration> search) {
        TableSupply tables = context.tables();
        boolean free =
                context.options().heuristic() == null && context.options().weight() == 1;
        if (free && space.isOrdinary()) {
            tables.upgrading(
                    tables.patterns().ascending(context.puzzle().goal()),
                    PatternTiers.NANOS_PER_NODE,
                    heuristic -> search.accept(under(heuristic)));
        } else if (free && TableKind.of(space) == TableKind.LINES) {
            statistics.guidedBy(ColourTable.HEURISTIC);
            tables.upgrading(
                    LineTiers.ascending(context.puzzle(), tables.cache()),
                    LineTiers.NANOS_PER_NODE,
                    lookups -> search.accept(new LineIteration(context, lookups, !everyPath)));
        } else if (free && TableKind.of(space) == TableKind.GOALS) {
            statistics.guidedBy(ColourTable.HEURISTIC);
            StateSpace merged = space.merged();
            tables.upgrading(
                    GoalTiers.ascending(merged, tables.cache()),
                    GoalTiers.NANOS_PER_NODE,
                    evaluator -> search.accept(slides(() -> tileSearch(merged, evaluator), true, 0, true)));
        } else {
            search.accept(under(context.heuristic(statistics)));
        }
    }

    Iteration under(Heuristic heuristic) {
        statistics.guidedBy(heuristic.name());
        if (!space.countsSlides() || context.options().weight() != 1) {
            return stepByStep(heuristic);
        }
        if (!(heuristic instanceof PatternDatabase database)) {
            // Subtrees repeat their prefixes, which would spoil the textbook's counts on one thread.
            boolean split = context.options().automaton()
                    || context.budget().machine().workers().threads() > 1;
            return slides(() -> tileSearch(space, Evaluators.of(heuristic, space)), heuristic.admissible(), 0, split);
        }
        ExactTable exact = database.exact();
        if (exact != null && !everyPath && context.budget().nodesUntilCheck() > Descent.MOST_NODES) {
            return new Descent(context.puzzle(), exact, context.budget());
        }
        int automaton = database.set() == PartitionSet.LARGE && exact == null ? AUTOMATON_WITH_LARGE_TABLES : 0;
        return slides(() -> new PatternSearch(context.puzzle(), database.lookups()), true, automaton, true);
    }

    Iteration stepByStep(Heuristic heuristic) {
        return new StepIteration(context, Evaluators.of(heuristic, space), heuristic.admissible());
    }

    /** Under linear conflict, on one thread. */
    Iteration forAGlance() {
        statistics.guidedBy(Heuristics.LINEAR_CONFLICT.name());
        return slides(() -> tileSearch(space, Evaluators.of(Heuristics.LINEAR_CONFLICT, space)), true, 0, false);
    }

    private Iteration slides(Supplier<BoundedSearch> searches, boolean admissible, int leastAutomaton, boolean split) {
        boolean pruned = context.options().automaton() && !everyPath;
        return new SlideIteration(
                context,
                searches,
                () -> pruned ? automaton(leastAutomaton) : MoveAutomaton.NO_UNDOING,
                admissible,
                split && admissible && !everyPath);
    }

    private BoundedSearch tileSearch(StateSpace states, Evaluator evaluator) {
        return new TileSearch(
                states, evaluator, context.budget(), !context.options().automaton());
    }

    /** A longer automaton prunes more, but takes longer to learn. The largest iteration so far decides which pays. */
    private MoveAutomaton automaton(int leastLength) {
        long nodes = 0;
        for (IterationCounts iteration : statistics.iterations()) {
            nodes = Math.max(nodes, iteration.generated());
        }
        int length =
                nodes >= 600_000_000 ? 16 : nodes >= 60_000_000 ? 14 : nodes >= 1_000_000 ? 12 : nodes >= 2_000 ? 8 : 2;
        return context.tables().automaton(space.size(), Math.max(leastLength, length));
    }
}
