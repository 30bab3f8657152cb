package npuzzle.lab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import npuzzle.board.Puzzle;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Outcome;
import npuzzle.solver.Result;
import npuzzle.solver.Solver;
import npuzzle.solver.Statistics;
import org.jspecify.annotations.Nullable;

/** Several solvers on the same puzzles. */
public final class Comparison {

    /** One way to solve, by the names that the user gave. */
    public record Contender(Algorithm algorithm, String heuristic, double weight, Solver solver) {
        public String label() {
            return algorithm + (heuristic.equals("auto") ? "" : ":" + heuristic) + (weight == 1 ? "" : ":" + weight);
        }
    }

    /**
     * One contender on one group of puzzles.
     *
     * @param group what the puzzles share, if they are split
     * @param means over the puzzles that every contender solved; null if there are none
     */
    public record Standing(
            Contender contender,
            @Nullable Object group,
            int puzzles,
            int solved,
            @Nullable Means means) {}

    /**
     * One contender's averages.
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
            OptionalDouble maxFrontier) {}

    /** One contender on one puzzle that it solved. */
    private record Run(int length, Statistics statistics, OptionalLong maxFrontier) {}

    /** One puzzle, with a run for each contender that solved it. */
    private record Heat(String id, int lowerBound, Map<Integer, Run> runs) {
        int bestLength() {
            return runs.values().stream().mapToInt(Run::length).min().orElse(lowerBound);
        }
    }

    private final List<Contender> contenders;
    private final Solver referee;
    private final List<Heat> heats = new ArrayList<>();
    private final List<Integer> lengths = new ArrayList<>();

    /** The referee finds shortest lengths that no contender proves. */
    public Comparison(List<Contender> contenders, Solver referee) {
        this.contenders = contenders;
        this.referee = referee;
    }

    /** Runs every contender on a solvable puzzle. */
    public void add(String id, Puzzle puzzle) {
        Map<Integer, Run> runs = new HashMap<>();
        int bound = 0;
        boolean proved = false;
        for (int i = 0; i < contenders.size(); i++) {
            Outcome outcome = contenders.get(i).solver().attempt(puzzle);
            if (outcome.result() instanceof Result.Solved solved) {
                runs.put(i, new Run(solved.moves().length(), solved.statistics(), outcome.maxFrontier()));
                bound = Math.max(bound, solved.lowerBound());
                proved |= solved.optimal();
            }
        }
        if (!proved
                && puzzle.size().cells() <= Solver.MAX_CELLS_PROVED
                && referee.solve(puzzle) instanceof Result.Solved solved) {
            bound = Math.max(bound, solved.lowerBound());
            proved = solved.optimal();
        }
        Heat heat = new Heat(id, bound, runs);
        heats.add(heat);
        lengths.add(proved ? bound : heat.bestLength());
    }

    public List<Standing> overall() {
        return standings(null, heats);
    }

    /** Split by shortest length or, where that is not known, by the best length found. */
    public List<Standing> byLength() {
        SortedMap<Integer, List<Heat>> groups = new TreeMap<>();
        for (int i = 0; i < heats.size(); i++) {
            groups.computeIfAbsent(lengths.get(i), unused -> new ArrayList<>()).add(heats.get(i));
        }
        return groups.entrySet().stream()
                .flatMap(group -> standings(group.getKey(), group.getValue()).stream())
                .toList();
    }

    public List<Standing> perPuzzle() {
        return heats.stream()
                .flatMap(heat -> standings(heat.id(), List.of(heat)).stream())
                .toList();
    }

    /** A contender that solved nothing is left out of "every", or nobody would have a mean. */
    private List<Standing> standings(@Nullable Object group, List<Heat> members) {
        long active = members.stream()
                .flatMap(heat -> heat.runs().keySet().stream())
                .distinct()
                .count();
        List<Heat> common =
                members.stream().filter(heat -> heat.runs().size() == active).toList();
        List<Standing> standings = new ArrayList<>();
        for (int i = 0; i < contenders.size(); i++) {
            int contender = i;
            int solved = (int) members.stream()
                    .filter(heat -> heat.runs().containsKey(contender))
                    .count();
            standings.add(new Standing(
                    contenders.get(i),
                    group,
                    members.size(),
                    solved,
                    solved == 0 || common.isEmpty() ? null : means(i, common)));
        }
        return standings;
    }

    private static Means means(int contender, List<Heat> heats) {
        List<Run> runs = heats.stream()
                .map(heat -> Objects.requireNonNull(heat.runs().get(contender)))
                .toList();
        long shortest = IntStream.range(0, runs.size())
                .filter(i -> runs.get(i).length() == heats.get(i).lowerBound())
                .count();
        return new Means(
                runs.size(),
                mean(runs, Run::length),
                (double) shortest / runs.size(),
                mean(runs, run -> (double) run.statistics().expanded()),
                mean(runs, run -> (double) run.statistics().generated()),
                mean(runs, run -> branching(run.statistics().generated(), run.length())),
                mean(runs, run -> (double) run.statistics().time().toNanos() / 1e9),
                runs.stream().allMatch(run -> run.maxFrontier().isPresent())
                        ? OptionalDouble.of(
                                mean(runs, run -> (double) run.maxFrontier().getAsLong()))
                        : OptionalDouble.empty());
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
