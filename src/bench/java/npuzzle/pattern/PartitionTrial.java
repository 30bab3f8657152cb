package npuzzle.pattern;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import npuzzle.Solving;
import npuzzle.automaton.Automata;
import npuzzle.automaton.MoveAutomaton;
import npuzzle.board.Board;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.machine.Machine;
import npuzzle.search.Budget;
import npuzzle.search.proof.TreeSampler;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;

/**
 * Finds good 5x5 partitions for one cell of the goal's blank. It draws the most compact ones, and samples their proofs
 * on seeded random boards. It prints the best pair of lookups, and then what each further partition gains if every
 * board may choose its pair. Its arguments are the cell, the number of drawings, a cache folder and any drawings to
 * begin with.
 */
public final class PartitionTrial {
    private static final Size SIZE = new Size(5, 5);
    private static final int TILES = 6;
    private static final int BOARDS = 24;
    private static final int FINAL_VIEWS = 16;

    /** No hexomino that is less compact than this is in a good partition. */
    private static final int FEWEST_TOUCHES = 5;

    /** Two lookups, and for each board the logarithm of its tree's size under them. */
    private record Pair(List<String> drawings, List<Double> logSizes) {}

    private final int blank;
    private final Machine machine = Solving.machine(1);
    private final Budget budget = Budget.unlimited(machine);
    private final MoveAutomaton automaton = new Automata(machine.memory()).get(SIZE, 12, () -> {});
    private final CellSets sets = new CellSets(SIZE);
    private final List<Symmetry> keepingTheBlank;
    private final TableMaker maker;
    private final TableIndex index = new TableIndex(SIZE, TILES);
    private final Map<Pattern, PatternTable> tables = new HashMap<>();
    private final List<SearchResult> boards = new ArrayList<>();

    private PartitionTrial(int blank, Path cache) {
        this.blank = blank;
        maker = new TableMaker(machine, new TableFiles(cache));
        keepingTheBlank = Symmetry.upright(SIZE).stream()
                .filter(symmetry -> symmetry.apply(blank) == blank)
                .toList();
        Board goal = Board.of(
                SIZE,
                IntStream.range(0, 25)
                        .map(cell -> Math.floorMod(cell - blank, 25))
                        .toArray());
        Random random = new Random(1);
        Solver beam = Solving.solver(
                settings -> settings.algorithm(Algorithm.BEAM).threads(1).maxNodes(2_000_000));
        for (int i = 0; i < BOARDS; i++) {
            boards.add(Solving.solved(beam, new Puzzle(RandomBoards.solvable(goal, random), goal)));
        }
    }

    public static void main(String[] args) {
        PartitionTrial trial = new PartitionTrial(Integer.parseInt(args[0]), Path.of(args[2]));
        List<String> given = List.of(args).subList(3, args.length);
        trial.rank(given, trial.mostCompact(Integer.parseInt(args[1])));
    }

    private void rank(List<String> given, List<String> drawn) {
        Map<Double, String> singles = new TreeMap<>();
        for (String drawing : drawn) {
            singles.put(mean(logSizes(List.of(lookup(drawing, keepingTheBlank.get(0))))), drawing);
        }
        List<String> finalists = Stream.concat(given.stream(), singles.values().stream())
                .distinct()
                .limit(FINAL_VIEWS / keepingTheBlank.size())
                .toList();
        List<Pair> pairs = pairs(finalists);
        Pair fixed = Collections.min(pairs, Comparator.comparingDouble(pair -> mean(pair.logSizes)));
        System.out.printf(Locale.ROOT, "%.3f for one pair, of %s%n", mean(fixed.logSizes), fixed.drawings);

        List<String> stock = new ArrayList<>(given.isEmpty() ? Set.copyOf(fixed.drawings) : given);
        while (true) {
            System.out.printf(Locale.ROOT, "%.3f for each board's best pair, of %s%n", meanOfBest(pairs, stock), stock);
            if (stock.size() == finalists.size()) {
                return;
            }
            stock.add(finalists.stream()
                    .filter(drawing -> !stock.contains(drawing))
                    .min(Comparator.comparingDouble(drawing -> meanOfBest(
                            pairs,
                            Stream.concat(stock.stream(), Stream.of(drawing)).toList())))
                    .orElseThrow());
        }
    }

    private List<Pair> pairs(List<String> drawings) {
        List<Lookup> lookups = drawings.stream()
                .flatMap(drawing -> keepingTheBlank.stream().map(turn -> lookup(drawing, turn)))
                .toList();
        List<Pair> pairs = new ArrayList<>();
        int turns = keepingTheBlank.size();
        for (int i = 0; i < lookups.size(); i++) {
            for (int j = 0; j < i; j++) {
                pairs.add(new Pair(
                        List.of(drawings.get(j / turns), drawings.get(i / turns)),
                        logSizes(List.of(lookups.get(j), lookups.get(i)))));
            }
        }
        return pairs;
    }

    private static double meanOfBest(List<Pair> pairs, List<String> stock) {
        return mean(IntStream.range(0, BOARDS)
                .mapToObj(board -> pairs.stream()
                        .filter(pair -> stock.containsAll(pair.drawings))
                        .mapToDouble(pair -> pair.logSizes.get(board))
                        .min()
                        .orElseThrow())
                .toList());
    }

    private List<Double> logSizes(List<Lookup> lookups) {
        return boards.stream()
                .map(board -> Math.log10(1
                        + new TreeSampler(board.problem().numbered(), lookups, automaton)
                                .expansions(board.moves().orElseThrow().length() - 4, budget)))
                .toList();
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(value -> value).average().orElseThrow();
    }

    private Lookup lookup(String drawing, Symmetry turn) {
        List<Pattern> patterns = Partitions.patterns(SIZE, drawing.toCharArray(), blank);
        return new Lookup(
                turn.images(), patterns, patterns.stream().map(this::table).toArray(PatternTable[]::new));
    }

    private PatternTable table(Pattern pattern) {
        return tables.computeIfAbsent(
                pattern,
                unused -> new PatternTable(
                        pattern,
                        index,
                        maker.make(
                                new PatternRecipe(pattern, () -> index),
                                machine.memory().lease())));
    }

    private List<String> mostCompact(int count) {
        List<Integer> patterns = IntStream.range(0, 1 << 25)
                .filter(cells -> Integer.bitCount(cells) == TILES
                        && (cells >> blank & 1) == 0
                        && touches(cells) >= FEWEST_TOUCHES)
                .boxed()
                .toList();
        Map<String, Double> compactness = new TreeMap<>();
        cover(patterns, new ArrayList<>(), 1 << blank, compactness);
        return compactness.keySet().stream()
                .sorted(Comparator.comparing(drawing -> -compactness.get(drawing)))
                .limit(count)
                .toList();
    }

    /** Of partitions that mirror each other, only the first in the alphabet is kept. */
    private void cover(List<Integer> patterns, List<Integer> taken, int covered, Map<String, Double> compactness) {
        if (covered == sets.all()) {
            String drawing = IntStream.range(0, 25)
                    .mapToObj(cell -> cell == blank
                            ? "."
                            : Character.toString('a'
                                    + IntStream.range(0, 4)
                                            .filter(i -> (taken.get(i) >> cell & 1) == 1)
                                            .sum()))
                    .collect(Collectors.joining());
            compactness.put(
                    keepingTheBlank.stream()
                            .map(turn -> turned(drawing, turn))
                            .sorted()
                            .findFirst()
                            .orElseThrow(),
                    taken.stream().mapToDouble(this::touches).sum());
            return;
        }
        for (int pattern : patterns) {
            if ((pattern & covered) == 0 && (pattern & Integer.lowestOneBit(~covered)) != 0) {
                taken.add(pattern);
                cover(patterns, taken, covered | pattern, compactness);
                taken.remove(taken.size() - 1);
            }
        }
    }

    /** Tiles get in each other's way most as neighbours, then across a corner or the blank. */
    private double touches(int cells) {
        double touches = 0;
        for (int rest = cells; rest != 0; rest &= rest - 1) {
            for (int others = rest & (rest - 1); others != 0; others &= others - 1) {
                int one = Integer.numberOfTrailingZeros(rest);
                int other = Integer.numberOfTrailingZeros(others);
                boolean besideBlank = SIZE.distance(one, blank) == 1 && SIZE.distance(other, blank) == 1;
                touches += SIZE.distance(one, other) == 1
                        ? 1
                        : besideBlank ? 0.5 : SIZE.distance(one, other) == 2 ? 0.1 : 0;
            }
        }
        return touches;
    }

    /** What a drawing is when seen through a symmetry, with its letters in order of appearance. */
    private static String turned(String drawing, Symmetry turn) {
        Map<Character, Character> letters = new HashMap<>(Map.of('.', '.'));
        StringBuilder turned = new StringBuilder();
        for (int cell = 0; cell < 25; cell++) {
            turned.append(letters.computeIfAbsent(
                    drawing.charAt(turn.apply(cell)), unused -> (char) ('a' + letters.size() - 1)));
        }
        return turned.toString();
    }
}
