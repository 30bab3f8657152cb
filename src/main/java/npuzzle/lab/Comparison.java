package npuzzle.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import npuzzle.board.Problem;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;
import org.jspecify.annotations.Nullable;

/** Several solvers on the same puzzles. */
public final class Comparison {
    /** After a search has run for this long, the JVM has compiled it. */
    private static final long NANOS_UNTIL_WARM = 1_000_000_000;

    private static final long NANOS_OF_REPEATS_FOR_EACH_SEARCH = 250_000_000;

    /** One way to solve, by the names that the user gave. */
    public record Configuration(Algorithm algorithm, String heuristic, double weight, Solver solver) {
        public String label() {
            return algorithm + (heuristic.equals("auto") ? "" : ":" + heuristic) + (weight == 1 ? "" : ":" + weight);
        }
    }

    /** Which puzzles share a row. */
    public enum Split {
        NONE,
        BY_LENGTH,
        PER_PUZZLE
    }

    /**
     * One configuration on one group of puzzles.
     *
     * @param id the puzzle's, if each has rows of its own
     * @param length that of the best path that was found; null if the rows are not split or nothing was found
     * @param means over the puzzles that every configuration solved; null if there are none
     */
    public record Row(
            Configuration configuration,
            @Nullable String id,
            @Nullable Integer length,
            int puzzles,
            int solved,
            @Nullable Means means) {}

    /**
     * One configuration's averages.
     *
     * @param branching that of the even tree which is as deep as the path and has as many nodes as were generated
     * @param maxFrontier empty unless every one of its searches kept a frontier
     */
    public record Means(
            int puzzles,
            double length,
            double shareShortest,
            double expanded,
            double generated,
            double branching,
            double seconds,
            OptionalDouble maxFrontier,
            double cost) {}

    /** One search that found a path. The path itself is not kept, for it may be very long. */
    private static final class Run {
        final int length;
        final long cost;
        final boolean shortest;
        final Statistics statistics;
        long nanos;

        Run(SearchResult result, long leastCost) {
            length = result.length().orElseThrow();
            cost = result.cost().orElseThrow();
            shortest = cost == leastCost;
            statistics = result.statistics().orElseThrow();
            nanos = statistics.time().toNanos();
        }

        /** A solver that has built tables in between does other work, and then its time does not count. */
        void repeat(Solver solver, Problem problem) {
            Statistics again = solver.solve(problem).statistics().orElseThrow();
            if (again.generated() == statistics.generated()) {
                nanos = Math.min(nanos, again.time().toNanos());
            }
        }
    }

    /** One puzzle, with a run under the index of each configuration that solved it. */
    private record Trial(String id, @Nullable Integer length, Map<Integer, Run> runs) {}

    private final List<Configuration> configurations;
    private final List<Solver> referees;
    private final List<Trial> trials = new ArrayList<>();
    private final long[] nanosSpent;
    private final List<Runnable> coldRuns = new ArrayList<>();

    /** The referees are asked in turn for a shortest length that no configuration proves. */
    public Comparison(List<Configuration> configurations, List<Solver> referees) {
        this.configurations = configurations;
        this.referees = referees;
        nanosSpent = new long[configurations.size()];
    }

    /** Runs every configuration on a solvable problem. */
    public void add(String id, Problem problem) {
        List<SearchResult> results = new ArrayList<>();
        configurations.forEach(
                configuration -> results.add(configuration.solver().solve(problem)));
        for (Solver referee : referees) {
            if (results.stream().noneMatch(SearchResult::optimal)
                    && problem.size().cells() <= Solver.MAX_CELLS_PROVED) {
                results.add(referee.solve(problem));
            }
        }
        long bound = results.stream().mapToLong(SearchResult::lowerBound).max().orElseThrow();
        Map<Integer, Run> runs = new HashMap<>();
        for (int i = 0; i < configurations.size(); i++) {
            SearchResult result = results.get(i);
            nanosSpent[i] += result.statistics().orElseThrow().time().toNanos();
            if (result.moves().isPresent()) {
                Run run = new Run(result, bound);
                Solver solver = configurations.get(i).solver();
                runs.put(i, run);
                if (nanosSpent[i] < NANOS_UNTIL_WARM) {
                    coldRuns.add(() -> run.repeat(solver, problem));
                }
            }
        }
        Optional<Integer> length = results.stream()
                .filter(result -> result.moves().isPresent())
                .min(Comparator.comparingLong(result -> result.cost().orElseThrow()))
                .map(best -> best.length().orElseThrow());
        trials.add(new Trial(id, length.orElse(null), runs));
    }

    /**
     * A search's first runs pay for loading and compiling its code, and the first search pays for what all share. So
     * those runs are repeated in turn, and each keeps its least time.
     */
    public void timeAgainWhenWarm() {
        long began = System.nanoTime();
        do {
            coldRuns.forEach(Runnable::run);
        } while (!coldRuns.isEmpty()
                && System.nanoTime() - began < NANOS_OF_REPEATS_FOR_EACH_SEARCH * configurations.size());
    }

    /** When they are split by length, the puzzles that nothing solved come last. */
    public List<Row> rows(Split split) {
        List<Row> rows = new ArrayList<>();
        switch (split) {
            case NONE -> rows.addAll(rows(null, null, trials));
            case PER_PUZZLE -> trials.forEach(trial -> rows.addAll(rows(trial.id(), trial.length(), List.of(trial))));
            case BY_LENGTH ->
                trials.stream()
                        .collect(Collectors.groupingBy(
                                trial -> Objects.requireNonNullElse(trial.length(), Integer.MAX_VALUE),
                                TreeMap::new,
                                Collectors.toList()))
                        .values()
                        .forEach(group -> rows.addAll(rows(null, group.get(0).length(), group)));
        }
        return rows;
    }

    /** A configuration that solved nothing is left out of "every", or none would have a mean. */
    private List<Row> rows(@Nullable String id, @Nullable Integer length, List<Trial> group) {
        long active = group.stream()
                .flatMap(trial -> trial.runs().keySet().stream())
                .distinct()
                .count();
        List<Trial> common =
                group.stream().filter(trial -> trial.runs().size() == active).toList();
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < configurations.size(); i++) {
            List<Run> compared = runs(i, common);
            rows.add(new Row(
                    configurations.get(i),
                    id,
                    length,
                    group.size(),
                    runs(i, group).size(),
                    compared.isEmpty() ? null : means(compared)));
        }
        return rows;
    }

    private static List<Run> runs(int configuration, List<Trial> trials) {
        return trials.stream()
                .flatMap(trial -> Stream.ofNullable(trial.runs().get(configuration)))
                .toList();
    }

    private static Means means(List<Run> runs) {
        return new Means(
                runs.size(),
                mean(runs, run -> run.length),
                mean(runs, run -> run.shortest ? 1 : 0),
                mean(runs, run -> (double) run.statistics.expanded()),
                mean(runs, run -> (double) run.statistics.generated()),
                mean(runs, run -> branching(run.statistics.generated(), run.length)),
                mean(runs, run -> (double) run.nanos / 1e9),
                runs.stream().allMatch(run -> run.statistics.maxFrontier().isPresent())
                        ? OptionalDouble.of(mean(runs, run ->
                                (double) run.statistics.maxFrontier().getAsLong()))
                        : OptionalDouble.empty(),
                mean(runs, run -> (double) run.cost));
    }

    private static double mean(List<Run> runs, ToDoubleFunction<Run> measure) {
        return runs.stream().mapToDouble(measure).average().orElseThrow();
    }

    /** Solves nodes = b + b² + ... up to the depth, by bisection. */
    static double branching(long nodes, int depth) {
        double low = 1;
        double high = depth == 0 ? 1 : (double) nodes;
        while (high - low > 1e-9 * high) {
            double middle = (low + high) / 2;
            if (middle * (Math.pow(middle, depth) - 1) / (middle - 1) < (double) nodes) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
