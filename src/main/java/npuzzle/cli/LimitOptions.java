package npuzzle.cli;

import java.time.Duration;
import npuzzle.solver.Listener;
import npuzzle.solver.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a search may use. */
final class LimitOptions {
    @Option(
            names = "--time-limit",
            paramLabel = "T",
            order = Usage.LIMITS,
            description = "For each puzzle: 500ms, 30s, 10m, 2h.")
    @Nullable
    Duration time;

    @Option(
            names = "--max-nodes",
            paramLabel = "N",
            order = Usage.LIMITS + 1,
            description = "Nodes generated for each puzzle.")
    long nodes = Long.MAX_VALUE;

    @Option(
            names = "--max-memory",
            paramLabel = "M",
            order = Usage.LIMITS + 2,
            description = "For searches and tables together: 512m, 2g.")
    Converters.@Nullable Bytes memory;

    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            order = Usage.LIMITS + 3,
            description = "Default: every core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--no-cache", order = Usage.LIMITS + 4, description = "Read and write no table files.")
    boolean noCache;

    Settings.Builder settings(Terminal terminal, Listener listener) {
        Settings.Builder settings = terminal.settings(noCache)
                .maxNodes(nodes)
                .maxMemory(memory == null ? Long.MAX_VALUE : memory.count())
                .threads(threads)
                .listener(listener);
        if (time != null) {
            settings.timeLimit(time);
        }
        return settings;
    }
}
