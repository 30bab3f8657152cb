package npuzzle.search.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import npuzzle.board.Moves;
import npuzzle.board.space.State;
import npuzzle.board.space.Step;
import npuzzle.board.space.Successors;
import npuzzle.feedback.Limit;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.adapter.Evaluators;
import npuzzle.heuristic.evaluator.Evaluator;
import npuzzle.machine.Stopped;
import npuzzle.search.Engine;
import npuzzle.search.NodeCounter;
import npuzzle.search.SearchContext;
import npuzzle.search.SearchStatistics;

/**
 * Recursive best-first search (Korf 1993). It expands new nodes in the order of A*, but keeps only its path and the
 * children along it. When another branch looks better it forgets the subtree, and remembers just the least f beyond it.
 */
public final class RecursiveBestFirst implements Engine {
    private static final long INFINITY = Long.MAX_VALUE;

    @Override
    public Set<Ability> abilities() {
        return Set.of(Ability.HEURISTIC, Ability.WEIGHT, Ability.MOVE_ORDER, Ability.PROOF, Ability.COSTS);
    }

    @Override
    public Heuristic usualHeuristic() {
        return Heuristics.MANHATTAN;
    }

    @Override
    public void search(SearchContext context) {
        SearchStatistics statistics = context.incumbent().begin(this);
        Heuristic heuristic = context.heuristic(statistics);
        Search search = new Search(context, Evaluators.of(heuristic, context.space()));
        Node start = search.node(Step.NONE, 0, search.heuristic.estimate(search.state.tiles()));
        statistics.estimated(start.h);
        try (search.counter) {
            search.visit(start, INFINITY);
            context.incumbent().offer(search.back.build().inverse(), statistics);
        } catch (StackOverflowError tooDeep) {
            throw new Stopped(Limit.MEMORY);
        } finally {
            if (heuristic.admissible()) {
                context.incumbent().prove((long) ((double) search.greatestValue / search.weight));
            }
        }
    }

    private static final class Node {
        final int step;
        final long g;
        final int h;

        /** Its f at first. Once its subtree has been left, it is the least f of the leaves there. */
        long value;

        Node(int step, long g, int h, long f) {
            this.step = step;
            this.g = g;
            this.h = h;
            value = f;
        }
    }

    private static final class Search {
        final Evaluator heuristic;
        final double weight;
        final State state;
        final Successors successors;
        final NodeCounter counter;

        /** The moves that undo the path, which are collected as the recursion returns. */
        final Moves.Builder back = new Moves.Builder();

        /**
         * Each node that is visited has the least value of all leaves, so this is at most the weight times the least
         * cost.
         */
        long greatestValue;

        Search(SearchContext context, Evaluator heuristic) {
            this.heuristic = heuristic;
            weight = context.options().weight();
            state = context.space().start();
            successors = new Successors(context.space(), context.options().order());
            counter = new NodeCounter(context.budget());
        }

        /**
         * Searches below the node that the state is at, while that looks no worse than a limit. It says if it met the
         * goal.
         */
        boolean visit(Node node, long limit) {
            greatestValue = Math.max(greatestValue, node.value);
            if (node.h == 0 && state.isGoal()) {
                return true;
            }
            List<Node> children = expand(node);
            while (true) {
                children.sort(Comparator.comparingLong(child -> child.value));
                Node best = children.get(0);
                if (best.value > limit) {
                    node.value = best.value;
                    return false;
                }
                long alternative = children.size() > 1 ? children.get(1).value : INFINITY;
                state.play(best.step);
                if (visit(best, Math.min(limit, alternative))) {
                    Step.appendTo(back, Step.back(best.step));
                    return true;
                }
                state.play(Step.back(best.step));
            }
        }

        /** A node whose value exceeds its f has been searched before, and no child of it can lead to anything less. */
        List<Node> expand(Node parent) {
            counter.check();
            boolean searchedBefore = parent.value > f(parent.g, parent.h);
            List<Node> children = new ArrayList<>();
            for (int step : successors.of(state, parent.step)) {
                Node child = node(step, parent.g + state.cost(step), heuristic.afterStep(state, parent.h, step));
                child.value = searchedBefore ? Math.max(child.value, parent.value) : child.value;
                children.add(child);
            }
            counter.add(1, children.size());
            return children;
        }

        Node node(int step, long g, int h) {
            return new Node(step, g, h, f(g, h));
        }

        long f(long g, int h) {
            return g + (long) (weight * h);
        }
    }
}
