package npuzzle.solver;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import npuzzle.board.Move;
import npuzzle.feedback.BadRequest;
import npuzzle.feedback.Listener;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.adapter.Guarded;
import npuzzle.search.Engine.Ability;
import npuzzle.search.HeuristicChoice;
import npuzzle.search.Part;
import npuzzle.search.SearchOptions;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Solver} works. Immutable. The defaults are those of the command line, except that no file is written.
 */
public final class Settings {
    final Algorithm algorithm;
    final SearchOptions options;
    final long timeLimitNanos;
    final long improveNanos;
    final long maxNodes;
    final long maxMemory;
    final int threads;
    final @Nullable Path cache;
    final Listener listener;

    private Settings(Builder chosen) {
        algorithm = chosen.impliedAlgorithm();
        options = new SearchOptions(
                chosen.heuristic,
                chosen.weight.orElse(1),
                chosen.order,
                chosen.depthLimit,
                chosen.earlyGoalTest,
                chosen.restarts.orElse(0),
                chosen.seed.orElse(0),
                chosen.automaton,
                chosen.optimal,
                chosen.batch,
                chosen.checkpoint,
                chosen.part == null ? Part.WHOLE : chosen.part);
        timeLimitNanos = chosen.timeLimitNanos;
        improveNanos = chosen.improveNanos;
        maxNodes = chosen.maxNodes;
        maxMemory = chosen.maxMemory;
        threads = chosen.threads;
        cache = chosen.cache;
        listener = chosen.listener;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The names that {@link Builder#heuristic(String)} takes. */
    public static List<String> heuristicNames() {
        List<String> names = new ArrayList<>(List.of("auto"));
        for (HeuristicChoice choice : HeuristicChoice.builtIn()) {
            names.add(choice.name());
        }
        return List.copyOf(names);
    }

    /** The algorithm that was named or, if none was, the one that the other settings call for. */
    public Algorithm algorithm() {
        return algorithm;
    }

    /** The heuristic that was named, else the algorithm's usual one, else {@code auto}. */
    public String heuristicName() {
        HeuristicChoice named = options.heuristic();
        Heuristic usual = algorithm.engine.usualHeuristic();
        return named != null ? named.name() : usual != null ? usual.name() : "auto";
    }

    /** Collects settings. A value out of range throws {@link IllegalArgumentException}. */
    public static final class Builder {
        private static final int MAX_DEPTH_LIMIT = 100_000_000;
        private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

        private Algorithm algorithm = Algorithm.AUTO;
        private @Nullable HeuristicChoice heuristic;
        private @Nullable List<Move> order;
        private int depthLimit = SearchOptions.NO_DEPTH_LIMIT;
        private boolean earlyGoalTest;
        private OptionalInt restarts = OptionalInt.empty();
        private OptionalLong seed = OptionalLong.empty();
        private boolean automaton = true;
        private @Nullable Path checkpoint;
        private @Nullable Part part;
        private OptionalDouble weight = OptionalDouble.empty();
        private boolean optimal;
        private boolean batch;
        private long timeLimitNanos = Long.MAX_VALUE;
        private long improveNanos;
        private long maxNodes = Long.MAX_VALUE;
        private long maxMemory = Long.MAX_VALUE;
        private int threads = Runtime.getRuntime().availableProcessors();
        private @Nullable Path cache;
        private Listener listener = Listener.SILENT;

        private Builder() {}

        public Builder algorithm(Algorithm algorithm) {
            this.algorithm = algorithm;
            return this;
        }

        /** Any heuristic. With no algorithm named, it runs under A*. */
        public Builder heuristic(Heuristic heuristic) {
            this.heuristic = new HeuristicChoice.Computed(Guarded.of(heuristic));
            return this;
        }

        /**
         * One of {@link #heuristicNames}. With no algorithm named, pattern databases run under IDA* and the rest under
         * A*.
         */
        public Builder heuristic(String name) {
            heuristic = HeuristicChoice.named(name);
            if (heuristic == null && !name.equals("auto")) {
                throw new BadRequest(
                        "no heuristic is called '" + name + "'; there are " + String.join(", ", heuristicNames()));
            }
            return this;
        }

        /**
         * The order in which a search tries the four moves. It makes IDA* the textbook's. With no algorithm named, it
         * selects A*.
         */
        public Builder order(List<Move> order) {
            BadRequest.unless(
                    order.size() == 4 && Set.copyOf(order).size() == 4,
                    "{order} needs each of the four moves once, as in LURD");
            this.order = List.copyOf(order);
            return this;
        }

        /** The longest path that depth-first search or iterative deepening follows. */
        public Builder depthLimit(int moves) {
            BadRequest.unless(moves >= 0 && moves <= MAX_DEPTH_LIMIT, "{depthLimit} runs from 0 to 100 million");
            depthLimit = moves;
            return this;
        }

        /** Makes breadth-first or depth-first search test a board when it is generated, and not when it is taken. */
        public Builder earlyGoalTest() {
            earlyGoalTest = true;
            return this;
        }

        /** How often a climb that is stuck may go on, each time after about ten random moves. */
        public Builder restarts(int times) {
            BadRequest.unless(times >= 0, "{restarts} cannot be negative");
            restarts = OptionalInt.of(times);
            return this;
        }

        /** Decides the random choices of a local search, which begin afresh for each problem. The default is 0. */
        public Builder seed(long seed) {
            this.seed = OptionalLong.of(seed);
            return this;
        }

        /** Selects IDA* as the textbook has it, which skips no move string but going straight back. */
        public Builder noAutomaton() {
            automaton = false;
            return this;
        }

        /**
         * Makes f = g + weight * h, so that a path costs at most that many times the least. With no algorithm named, it
         * selects A*.
         */
        public Builder weight(double weight) {
            BadRequest.unless(weight >= 1 && weight <= 1e6, "{weight} runs from 1 to a million, not " + weight);
            this.weight = OptionalDouble.of(weight);
            return this;
        }

        /** Whether only a path proved shortest will do. */
        public Builder optimal(boolean optimal) {
            this.optimal = optimal;
            return this;
        }

        /**
         * A file in which an {@link #optimal} search of 17 to 25 cells records its work, and from which it goes on.
         * Smaller boards ignore it. A file that cannot be used throws {@link java.io.UncheckedIOException} from the
         * search.
         */
        public Builder checkpoint(Path file) {
            checkpoint = file;
            return this;
        }

        /**
         * Does one of some shares of a proof, counted from 1. The joined {@link #checkpoint}s of all then give the
         * answer.
         */
        public Builder part(int number, int count) {
            BadRequest.unless(
                    number >= 1 && number <= count,
                    "{part} counts from 1 up to the number of parts, so " + number + "/" + count + " is none");
            part = new Part(number, count);
            return this;
        }

        /** Whether many puzzles will follow, so that boards of up to 9 cells are worth an exact table. */
        public Builder batch(boolean batch) {
            this.batch = batch;
            return this;
        }

        /**
         * A cap for each puzzle, waiting for tables included. A table that is being built goes on in the background.
         */
        public Builder timeLimit(Duration limit) {
            timeLimitNanos = nanos(limit);
            BadRequest.unless(timeLimitNanos > 0, "{timeLimit} must be more than 0");
            return this;
        }

        /** How much longer to spend on shortening a path that is not proved shortest. */
        public Builder improve(Duration time) {
            improveNanos = nanos(time);
            return this;
        }

        /** A cap on the nodes generated for each puzzle. */
        public Builder maxNodes(long nodes) {
            BadRequest.unless(nodes > 0, "{maxNodes} must be at least 1");
            maxNodes = nodes;
            return this;
        }

        /** A cap on the bytes of all searches and tables together. The heap is a cap too. */
        public Builder maxMemory(long bytes) {
            BadRequest.unless(bytes > 0, "{maxMemory} must be more than 0");
            maxMemory = bytes;
            return this;
        }

        public Builder threads(int threads) {
            BadRequest.unless(threads >= 1 && threads <= 1024, "{threads} runs from 1 to 1024, not " + threads);
            this.threads = threads;
            return this;
        }

        /** The folder that keeps pattern databases between runs. */
        public Builder cache(Path folder) {
            cache = folder;
            return this;
        }

        public Builder listener(Listener listener) {
            this.listener = listener;
            return this;
        }

        /** Throws {@link IllegalArgumentException} if the settings cannot go together. */
        public Settings build() {
            Algorithm chosen = impliedAlgorithm();
            require(heuristic != null, chosen, Ability.HEURISTIC, "{heuristic}");
            require(weight.isPresent(), chosen, Ability.WEIGHT, "{weight}");
            require(order != null, chosen, Ability.MOVE_ORDER, "{order}");
            require(depthLimit != SearchOptions.NO_DEPTH_LIMIT, chosen, Ability.DEPTH_LIMIT, "{depthLimit}");
            require(earlyGoalTest, chosen, Ability.EARLY_GOAL_TEST, "{earlyGoalTest}");
            require(restarts.isPresent(), chosen, Ability.RESTARTS, "{restarts}");
            require(seed.isPresent(), chosen, Ability.SEED, "{seed}");
            require(!automaton, chosen, Ability.AUTOMATON, "{noAutomaton}");
            require(optimal, chosen, Ability.PROOF, "{optimal}");
            BadRequest.unless(
                    !optimal || weight.orElse(1) == 1,
                    "a {weight} above 1 proves no path shortest: drop it or {optimal}");
            if (optimal && heuristic != null && !heuristic.admissible()) {
                throw new BadRequest(
                        "'" + heuristic.name() + "' does not claim to be admissible, which {optimal} needs");
            }
            BadRequest.unless(
                    checkpoint == null || (optimal && chosen == Algorithm.AUTO),
                    "{checkpoint} needs {optimal}, and no {algorithm} or {heuristic}");
            BadRequest.unless(part == null || checkpoint != null, "{part} needs a {checkpoint} for its work");
            return new Settings(this);
        }

        private Algorithm impliedAlgorithm() {
            if (algorithm != Algorithm.AUTO) {
                return algorithm;
            }
            if (automaton && (weight.isPresent() || order != null)) {
                return Algorithm.ASTAR;
            }
            return !automaton || heuristic instanceof HeuristicChoice.Tabled
                    ? Algorithm.IDASTAR
                    : heuristic != null ? Algorithm.ASTAR : algorithm;
        }

        private static long nanos(Duration time) {
            BadRequest.unless(!time.isNegative(), "a time cannot be negative");
            return time.compareTo(FOREVER) > 0 ? Long.MAX_VALUE : time.toNanos();
        }

        private static void require(boolean asked, Algorithm chosen, Ability ability, String setting) {
            if (asked) {
                chosen.require(ability, setting);
            }
        }
    }
}
