package npuzzle.cli;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import npuzzle.board.Move;
import npuzzle.board.Moves;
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
            order = Usage.SEARCH,
            description = "auto (default), astar, idastar, greedy, beam, rows, bfs, dfs, ids, ucs.")
    Algorithm algorithm = Algorithm.AUTO;

    @Option(
            names = {"-H", "--heuristic"},
            paramLabel = "H",
            order = Usage.SEARCH + 1,
            description =
                    "auto (default), zero, misplaced, manhattan, linear-conflict, euclidean, gaschnig, walking-distance, nilsson, pdb, pdb-large, or a plug-in's name.")
    String heuristic = "auto";

    @Option(
            names = "--weight",
            paramLabel = "W",
            order = Usage.SEARCH + 5,
            description = "A* with f = g + W*h, for a path at most W times the shortest.")
    @Nullable
    Double weight;

    @Option(names = "--optimal", order = Usage.SEARCH + 2, description = "Only a path proved shortest will do.")
    boolean optimal;

    @Option(
            names = "--improve",
            paramLabel = "T",
            order = Usage.SEARCH + 3,
            description = "Spend up to T more on shortening an unproved path.")
    Duration improve = Duration.ZERO;

    @Option(
            names = "--order",
            paramLabel = "LURD",
            order = Usage.TEXTBOOK,
            description = "The order of moves, for A* and the blind searches. Default: UDLR.")
    @Nullable
    String order;

    @Option(
            names = "--depth-limit",
            paramLabel = "N",
            order = Usage.TEXTBOOK + 1,
            description = "The longest path that dfs or ids follows.")
    @Nullable
    Integer depthLimit;

    @Option(
            names = "--no-automaton",
            order = Usage.TEXTBOOK + 2,
            description = "IDA* as in the textbook, with its node counts.")
    boolean noAutomaton;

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
        if (weight != null) {
            settings.weight(weight);
        }
        if (order != null) {
            settings.order(moves(order));
        }
        if (depthLimit != null) {
            settings.depthLimit(depthLimit);
        }
        return noAutomaton ? settings.noAutomaton() : settings;
    }

    private static List<Move> moves(String order) {
        String letters = order.toUpperCase(Locale.ROOT).replaceAll("[ ,]", "");
        Job.require(letters.matches("[UDLR]*"), "--order takes the letters U, D, L and R, as in LURD");
        Moves moves = Moves.parse(letters);
        return IntStream.range(0, moves.length()).mapToObj(moves::get).toList();
    }
}
