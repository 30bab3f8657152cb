package npuzzle.heuristic.adapter;

import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.HeuristicException;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.evaluator.Evaluator;

/** Someone else's heuristic, whose faults become a {@link HeuristicException} that names it. */
public final class Guarded implements Heuristic {
    private final Heuristic plugin;
    private final String name;
    private final boolean admissible;

    private Guarded(Heuristic plugin) {
        this.plugin = plugin;
        try {
            name = Objects.requireNonNull(plugin.name(), "its name is null");
            admissible = plugin.admissible();
        } catch (RuntimeException | LinkageError e) {
            throw new HeuristicException("heuristic " + plugin.getClass().getName() + " threw " + e, e);
        }
    }

    public static Heuristic of(Heuristic heuristic) {
        return Heuristics.ALL.contains(heuristic) || heuristic instanceof Guarded || heuristic instanceof External
                ? heuristic
                : new Guarded(heuristic);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean admissible() {
        return admissible;
    }

    @Override
    public ToIntFunction<Board> towards(Board goal) {
        ToIntFunction<Board> estimate = call(() -> plugin.towards(goal), goal);
        return board -> {
            int value = call(() -> estimate.applyAsInt(board), board);
            if (value < 0) {
                throw new HeuristicException(
                        "heuristic '" + name + "' gave the negative estimate " + value + " for " + board, null);
            }
            return Math.min(value, Evaluator.CEILING);
        };
    }

    private <T> T call(Supplier<T> code, Board board) {
        try {
            return code.get();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw new HeuristicException("heuristic '" + name + "' threw " + e + " on " + board, e);
        }
    }
}
