package npuzzle.search.proof;

import java.util.Objects;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Puzzle;
import npuzzle.pattern.PartitionSet;
import npuzzle.pattern.PatternDatabase;
import npuzzle.pattern.PatternLayout;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchContext;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.idastar.IdaStarEngine;
import org.jspecify.annotations.Nullable;

/**
 * Prepares a long proof. It runs wider beams, and chooses the end, the tables and the automaton. Each of these is
 * bought only if the proof looks long enough to repay it. That is judged in sampled expansions, so the outcome depends
 * on the puzzle alone.
 */
final class Planner {
    private static final double WORTH_THE_OTHER_END = 5e7;
    private static final double WORTH_MORE_TABLES = 1e8;
    private static final double WORTH_14_MOVES = 3e7;
    private static final double WORTH_16_MOVES = 5e8;
    private static final int SHORTEST_AUTOMATON = 12;

    /** Beams grow by this factor, while they cost at most a share of the proof. */
    private static final int BEAM_GROWTH = 7;

    private static final double BEAM_SHARE = 0.02;
    private static final long WIDEST_BEAM = 50_000_000;

    private final SearchContext context;
    private final Incumbent incumbent;

    Planner(SearchContext context) {
        this.context = context;
        incumbent = context.incumbent();
    }

    /** The tree from an end under small tables, or null if they do not fit in memory. */
    @Nullable
    Tree tree(End end) {
        return tree(end, PartitionSet.SMALL, SHORTEST_AUTOMATON);
    }

    /** Shortens the path in hand, and returns the cheaper end's tree. */
    Tree cheapest(Tree fromStart) {
        Tree fromGoal = null;
        long beam = BeamEngine.NARROW * BEAM_GROWTH;
        while (true) {
            double forwards = work(fromStart);
            double backwards = fromGoal == null ? forwards : work(fromGoal);
            if (beam <= Math.min(WIDEST_BEAM, BEAM_SHARE * Math.min(forwards, backwards))
                    && (fromGoal != null || beam <= BeamEngine.WIDE)) {
                BeamEngine.INSTANCE.search(context, beam);
                beam *= BEAM_GROWTH;
            } else if (fromGoal == null && forwards > WORTH_THE_OTHER_END) {
                fromGoal = Objects.requireNonNullElse(tree(End.GOAL), fromStart);
            } else {
                return fromGoal != null && backwards < forwards ? fromGoal : fromStart;
            }
        }
    }

    /** A sampled tree with the tables and the automaton that its search repays. */
    Tree equipped(Tree sampled) {
        double work = work(sampled);
        PartitionSet set = work > WORTH_MORE_TABLES
                ? PatternLayout.forLongProof(sampled.puzzle().size())
                : PartitionSet.SMALL;
        int automaton = work > WORTH_16_MOVES ? 16 : work > WORTH_14_MOVES ? 14 : SHORTEST_AUTOMATON;
        Tree tree = Objects.requireNonNull(tree(sampled.end(), set, automaton));
        return set == PartitionSet.VARIED ? tree.underBestPair(incumbent.path().length() - 2, context.budget()) : tree;
    }

    private @Nullable Tree tree(End end, PartitionSet set, int automatonLength) {
        Puzzle puzzle = end.orient(context.puzzle());
        incumbent.begin(IdaStarEngine.INSTANCE).guidedBy(set.heuristicName());
        // The automaton comes first, so that the tables can have the memory that its learning took.
        MoveAutomaton automaton = context.tables().automaton(puzzle.size(), automatonLength);
        return context.tables().patternDatabase(puzzle.goal(), set) instanceof PatternDatabase tables
                ? new Tree(end, puzzle, tables, automaton)
                : null;
    }

    /** The size of the search that would prove the path in hand. */
    private double work(Tree tree) {
        return tree.size(incumbent.path().length() - 2, context.budget());
    }
}
