package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import npuzzle.board.Problem;
import npuzzle.cli.options.Converters;
import npuzzle.cli.options.Option;
import npuzzle.cli.options.Suggestions;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.Heuristics;
import npuzzle.heuristic.adapter.External;
import npuzzle.lab.Comparison.Configuration;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

/** The searches that {@code compare} runs: those after {@code --with}, or else A* with the textbook's heuristics. */
final class Configurations {
    /** With no limit, the weak heuristics of the default would fill the memory on each 15-puzzle. */
    private static final long DEFAULT_MAX_NODES = 10_000_000;

    private final Invocation call;
    private final Plugins plugins;
    private final List<Configuration> all = new ArrayList<>();

    /** For each option that only some searches take, the others, as the user wrote them. */
    private final Map<String, List<String>> ignoring = new TreeMap<>();

    Configurations(Invocation call) {
        this.call = call;
        plugins = new Plugins(call);
        List<String> defaults = call.has(HEURISTIC_COMMAND)
                ? List.of(External.NAME)
                : List.of("astar:zero", "astar:misplaced", "astar:manhattan", "astar:linear-conflict");
        for (String words : call.find(WITH).orElse(defaults)) {
            try {
                all.add(parse(words));
            } catch (IllegalArgumentException unfit) {
                throw BadRequest.verbatim("--with " + words + ": " + unfit.getMessage());
            }
        }
        plugins.noteUnused();
        ignoring.forEach((option, searches) -> call.note(option + " has no effect on "
                + (searches.size() == all.size() ? "any of these searches" : String.join(", ", searches))));
    }

    /** A default search that does not suit the rules is left out. One that the user named is an error when it runs. */
    List<Configuration> suiting(List<Problem> problems) {
        return call.has(WITH) || call.has(HEURISTIC_COMMAND)
                ? all
                : all.stream().filter(search -> suits(search, problems)).toList();
    }

    private boolean suits(Configuration search, List<Problem> problems) {
        Solver probe = new Solver(
                Settings.builder().heuristic(search.heuristic()).maxNodes(1).build());
        try {
            problems.forEach(probe::solve);
            return true;
        } catch (BadRequest unsuited) {
            call.note(search.label() + " is left out: " + call.arguments().explain(unsuited));
            return false;
        }
    }

    /** A heuristic alone stands for the algorithm that it would run under in {@code solve}. */
    private Configuration parse(String words) {
        List<String> parts = new ArrayList<>(List.of(words.split(":", -1)));
        if (parts.size() == 1 && !meansAnAlgorithm(words)) {
            parts.add(0, Algorithm.AUTO.toString());
        }
        Command.require(parts.size() <= 3, "write ALGORITHM:HEURISTIC:WEIGHT");
        Algorithm algorithm = Converters.algorithm(parts.get(0));
        Optional<Double> weight = parts.stream().skip(2).findFirst().map(Converters::decimal);
        boolean external = call.has(HEURISTIC_COMMAND)
                && takes(Settings.builder().algorithm(algorithm), search -> search.heuristic(Heuristics.ZERO));
        Supplier<Settings.Builder> named = () -> {
            Settings.Builder settings = SolverSettings.limited(call).threads(1).algorithm(algorithm);
            plugins.choose(parts.size() > 1 ? parts.get(1) : external ? External.NAME : "auto", settings);
            weight.ifPresent(settings::weight);
            boolean unlimited = !call.has(WITH) && !call.has(TIME_LIMIT) && !call.has(MAX_NODES);
            return unlimited ? settings.maxNodes(DEFAULT_MAX_NODES) : settings;
        };
        Settings.Builder builder = named.get();
        Map<Option<?>, Consumer<Settings.Builder>> forSome = Map.of(
                ORDER, search -> search.order(call.get(ORDER)),
                NO_AUTOMATON, Settings.Builder::noAutomaton,
                EARLY_GOAL_TEST, Settings.Builder::earlyGoalTest,
                RESTARTS, search -> search.restarts(call.get(RESTARTS)),
                SEARCH_SEED, search -> search.seed(call.get(SEARCH_SEED)));
        forSome.forEach((option, setting) -> {
            if (call.has(option) && takes(named.get(), setting)) {
                setting.accept(builder);
            } else if (call.has(option)) {
                ignoring.computeIfAbsent(option.name(), unused -> new ArrayList<>())
                        .add(words);
            }
        });
        Settings settings = builder.build();
        return new Configuration(
                settings.algorithm(), settings.heuristicName(), weight.orElse(1.0), new Solver(settings));
    }

    /** Whether a search takes a setting and stays the same algorithm. */
    private static boolean takes(Settings.Builder trial, Consumer<Settings.Builder> setting) {
        Algorithm before = trial.build().algorithm();
        setting.accept(trial);
        try {
            return trial.build().algorithm() == before;
        } catch (BadRequest notForThisSearch) {
            return false;
        }
    }

    /** A word that only resembles an algorithm's name counts too, so that the error says which. */
    private boolean meansAnAlgorithm(String word) {
        try {
            Converters.algorithm(word);
            return true;
        } catch (IllegalArgumentException unknown) {
            return !plugins.knows(word)
                    && !Suggestions.hint(word, List.of(Algorithm.values())).isEmpty();
        }
    }
}
