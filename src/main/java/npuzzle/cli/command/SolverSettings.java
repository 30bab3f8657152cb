package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;
import static npuzzle.cli.options.Rule.conflicts;
import static npuzzle.cli.options.Rule.unusedWith;
import static npuzzle.cli.options.Rule.unusedWithout;

import java.util.List;
import npuzzle.board.Metric;
import npuzzle.cli.options.Rule;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.adapter.External;
import npuzzle.output.Format;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Settings;

/** Turns a call's options into a solver's settings. The settings themselves refuse what an algorithm cannot do. */
final class SolverSettings {
    /** The rules among the options that choose a search. */
    static final List<Rule> RULES = List.of(
            conflicts(BEST_MOVES, METRIC.is(Metric.MULTI)),
            unusedWith(BEST_MOVES, FORMAT.is(List.of(Format.MOVES, Format.SVG))),
            unusedWith(IMPROVE, OPTIMAL),
            unusedWithout(PLUGINS, HEURISTIC),
            unusedWithout(SEARCH_SEED, RESTARTS, ALGORITHM.is(List.of(Algorithm.FIRST_CHOICE, Algorithm.ANNEALING))));

    private SolverSettings() {}

    /** The default search, within the call's limits. */
    static Settings.Builder limited(Invocation call) {
        Settings.Builder settings = Settings.builder()
                .maxNodes(call.get(MAX_NODES))
                .maxMemory(call.get(MAX_MEMORY))
                .threads(call.get(THREADS))
                .listener(call.progress());
        call.find(TIME_LIMIT).ifPresent(settings::timeLimit);
        try {
            return call.has(NO_CACHE) ? settings : settings.cache(CacheFolder.of(call.terminal()));
        } catch (BadRequest unnameable) {
            return settings; // No answer depends on the cache.
        }
    }

    /** The search that the call chooses. */
    static Settings.Builder chosen(Invocation call) {
        Settings.Builder settings = limited(call).algorithm(call.get(ALGORITHM)).optimal(call.has(OPTIMAL));
        Plugins plugins = new Plugins(call);
        plugins.choose(call.find(HEURISTIC).orElse(call.has(HEURISTIC_COMMAND) ? External.NAME : "auto"), settings);
        plugins.noteUnused();
        call.find(IMPROVE).ifPresent(settings::improve);
        call.find(WEIGHT).ifPresent(settings::weight);
        call.find(ORDER).ifPresent(settings::order);
        call.find(DEPTH_LIMIT).ifPresent(settings::depthLimit);
        call.find(RESTARTS).ifPresent(settings::restarts);
        call.find(SEARCH_SEED).ifPresent(settings::seed);
        if (call.has(EARLY_GOAL_TEST)) {
            settings.earlyGoalTest();
        }
        call.find(CHECKPOINT).ifPresent(file -> settings.checkpoint(file.toPath()));
        call.find(PART).ifPresent(part -> settings.part(part.number(), part.count()));
        return call.has(NO_AUTOMATON) ? settings.noAutomaton() : settings;
    }
}
