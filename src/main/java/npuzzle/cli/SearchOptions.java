package npuzzle.cli;

import java.time.Duration;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Listener;
import npuzzle.solver.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which search to run. */
final class SearchOptions {
    @Option(
            names = {"-a", "--algorithm"},
            paramLabel = "A",
            order = 10,
            description = "auto (default), astar, idastar, greedy, beam, rows.")
    Algorithm algorithm = Algorithm.AUTO;

    @Option(
            names = {"-H", "--heuristic"},
            paramLabel = "H",
            order = 11,
            description =
                    "auto (default), zero, misplaced, manhattan, linear-conflict, pdb, pdb-large, or a plug-in's name.")
    String heuristic = "auto";

    @Option(
            names = "--weight",
            paramLabel = "W",
            order = 12,
            description = "A* with f = g + W*h, for a path at most W times the shortest.")
    @Nullable
    Double weight;

    @Option(names = "--optimal", order = 13, description = "Only a path proved shortest will do.")
    boolean optimal;

    @Option(
            names = "--improve",
            paramLabel = "T",
            order = 14,
            description = "Spend up to T more on shortening an unproved path.")
    Duration improve = Duration.ZERO;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    PluginOptions plugins = new PluginOptions();

    Settings.Builder settings(Terminal terminal, Listener listener) {
        Settings.Builder settings = limits.settings(terminal, listener)
                .algorithm(algorithm)
                .optimal(optimal)
                .improve(improve);
        plugins.choose(heuristic, settings);
        return weight == null ? settings : settings.weight(weight);
    }
}
