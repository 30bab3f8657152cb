package npuzzle.solver;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.guide.Guarded;
import npuzzle.pattern.Strength;
import org.jspecify.annotations.Nullable;

/** How a {@link Solver} works. Immutable. The defaults are those of the command line, except that no file is written. */
public final class Settings {
    final Algorithm algorithm;
    final @Nullable Heuristic heuristic;
    final @Nullable Strength tables;
    final double weight;
    final boolean optimal;
    final boolean batch;
    final long timeLimitNanos;
    final long improveNanos;
    final long maxNodes;
    final long maxMemory;
    final int threads;
    final @Nullable Path cache;
    final Listener listener;

    private Settings(Builder chosen) {
        algorithm = chosen.impliedAlgorithm();
        heuristic = chosen.heuristic;
        tables = chosen.tables;
        weight = chosen.weight.orElse(1);
        optimal = chosen.optimal;
        batch = chosen.batch;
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
        for (Heuristic heuristic : Heuristics.ALL) {
            names.add(heuristic.name());
        }
        for (Strength strength : Strength.values()) {
            names.add(strength.heuristicName());
        }
        return List.copyOf(names);
    }

    /** Collects settings. A value out of range throws {@link IllegalArgumentException}. */
    public static final class Builder {
        private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

        private Algorithm algorithm = Algorithm.AUTO;
        private @Nullable Heuristic heuristic;
        private @Nullable Strength tables;
        private OptionalDouble weight = OptionalDouble.empty();
        private boolean optimal;
        private boolean batch;
        private long timeLimitNanos = Long.MAX_VALUE;
        private long improveNanos;
        private long maxNodes = Long.MAX_VALUE;
        private long maxMemory = Long.MAX_VALUE;
        private int threads = Runtime.getRuntime().availableProcessors();
        private @Nullable Path cache;
        private Listener listener = new Listener() {};

        private Builder() {}

        public Builder algorithm(Algorithm algorithm) {
            this.algorithm = algorithm;
            return this;
        }

        /** Any heuristic. With no algorithm named, it runs under A*. */
        public Builder heuristic(Heuristic heuristic) {
            this.heuristic = Guarded.of(heuristic);
            tables = null;
            return this;
        }

        /** One of {@link #heuristicNames}. With no algorithm named, pattern databases run under IDA* and the rest under A*. */
        public Builder heuristic(String name) {
            require(
                    heuristicNames().contains(name),
                    "no heuristic is called '" + name + "'; there are " + String.join(", ", heuristicNames()));
            heuristic = null;
            tables = null;
            for (Heuristic candidate : Heuristics.ALL) {
                heuristic = candidate.name().equals(name) ? candidate : heuristic;
            }
            for (Strength candidate : Strength.values()) {
                tables = candidate.heuristicName().equals(name) ? candidate : tables;
            }
            return this;
        }

        /** Selects A* with f = g + weight * h. The path is at most that many times the shortest. */
        public Builder weight(double weight) {
            require(weight >= 1 && weight <= 1e6, "--weight runs from 1 to a million, not " + weight);
            this.weight = OptionalDouble.of(weight);
            return this;
        }

        /** Whether only a path proved shortest will do. */
        public Builder optimal(boolean optimal) {
            this.optimal = optimal;
            return this;
        }

        /** Whether many puzzles will follow, so that boards of up to 9 cells are worth an exact table. */
        public Builder batch(boolean batch) {
            this.batch = batch;
            return this;
        }

        /** A cap for each puzzle, table building included. */
        public Builder timeLimit(Duration limit) {
            timeLimitNanos = nanos(limit);
            require(timeLimitNanos > 0, "--time-limit must be more than 0");
            return this;
        }

        /** How much longer to spend on shortening a path that is not proved shortest. */
        public Builder improve(Duration time) {
            improveNanos = nanos(time);
            return this;
        }

        /** A cap on the nodes generated for each puzzle. */
        public Builder maxNodes(long nodes) {
            require(nodes > 0, "--max-nodes must be at least 1");
            maxNodes = nodes;
            return this;
        }

        /** A cap on the bytes of all searches and tables together. The heap is a cap too. */
        public Builder maxMemory(long bytes) {
            require(bytes > 0, "--max-memory must be more than 0");
            maxMemory = bytes;
            return this;
        }

        public Builder threads(int threads) {
            require(threads >= 1 && threads <= 1024, "--threads runs from 1 to 1024, not " + threads);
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
            Algorithm engine = impliedAlgorithm();
            boolean constructive = engine == Algorithm.BEAM || engine == Algorithm.ROWS;
            require(weight.isEmpty() || engine == Algorithm.ASTAR, "--weight is for astar, not " + engine);
            require(!constructive || (heuristic == null && tables == null), engine + " takes no --heuristic");
            if (optimal) {
                require(
                        !constructive && engine != Algorithm.GREEDY,
                        engine + " proves no path shortest: drop --optimal, or use astar or idastar");
                require(weight.orElse(1) == 1, "a --weight above 1 proves no path shortest: drop it or --optimal");
                if (heuristic != null) {
                    require(
                            heuristic.admissible(),
                            "'" + heuristic.name() + "' does not claim to be admissible, which --optimal needs");
                }
            }
            return new Settings(this);
        }

        private Algorithm impliedAlgorithm() {
            if (algorithm != Algorithm.AUTO) {
                return algorithm;
            }
            return heuristic != null || weight.isPresent()
                    ? Algorithm.ASTAR
                    : tables != null ? Algorithm.IDASTAR : algorithm;
        }

        private static long nanos(Duration time) {
            require(!time.isNegative(), "a time cannot be negative");
            return time.compareTo(FOREVER) > 0 ? Long.MAX_VALUE : time.toNanos();
        }

        private static void require(boolean condition, String otherwise) {
            if (!condition) {
                throw new IllegalArgumentException(otherwise);
            }
        }
    }
}
