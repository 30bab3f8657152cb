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
    private record Run(int length, long cost, boolean shortest, Statistics statistics) {}

    /** One puzzle, with a run under the index of each configuration that solved it. */
    private record Trial(String id, @Nullable Integer length, Map<Integer, Run> runs) {}

    private final List<Configuration> configurations;
    private final Solver referee;
    private final List<Trial> trials = new ArrayList<>();

    /** The referee finds shortest lengths that no configuration proves. */
    public Comparison(List<Configuration> configurations, Solver referee) {
        this.configurations = configurations;
        this.referee = referee;
    }

    /** Runs every configuration on a solvable problem. */
    public void add(String id, Problem problem) {
        List<SearchResult> results = new ArrayList<>();
        configurations.forEach(
                configuration -> results.add(configuration.solver().solve(problem)));
        if (results.stream().noneMatch(SearchResult::optimal) && problem.size().cells() <= Solver.MAX_CELLS_PROVED) {
            results.add(referee.solve(problem));
        }
        long bound = results.stream().mapToLong(SearchResult::lowerBound).max().orElseThrow();
        Map<Integer, Run> runs = new HashMap<>();
        for (int i = 0; i < configurations.size(); i++) {
            SearchResult result = results.get(i);
            if (result.moves().isPresent()) {
                boolean shortest = result.cost().orElseThrow() == bound;
                runs.put(
                        i,
                        new Run(
                                result.length().orElseThrow(),
                                result.cost().orElseThrow(),
                                shortest,
                                result.statistics().orElseThrow()));
            }
        }
        Optional<Integer> length = results.stream()
                .filter(result -> result.moves().isPresent())
                .min(Comparator.comparingLong(result -> result.cost().orElseThrow()))
                .map(best -> best.length().orElseThrow());
        trials.add(new Trial(id, length.orElse(null), runs));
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
                mean(runs, Run::length),
                mean(runs, run -> run.shortest() ? 1 : 0),
                mean(runs, run -> (double) run.statistics().expanded()),
                mean(runs, run -> (double) run.statistics().generated()),
                mean(runs, run -> branching(run.statistics().generated(), run.length())),
                mean(runs, run -> (double) run.statistics().time().toNanos() / 1e9),
                runs.stream().allMatch(run -> run.statistics().maxFrontier().isPresent())
                        ? OptionalDouble.of(mean(runs, run ->
                                (double) run.statistics().maxFrontier().getAsLong()))
                        : OptionalDouble.empty(),
                mean(runs, run -> (double) run.cost()));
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
