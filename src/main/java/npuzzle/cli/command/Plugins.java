package npuzzle.cli.command;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;
import npuzzle.cli.options.Options;
import npuzzle.cli.options.Suggestions;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.HeuristicException;
import npuzzle.heuristic.adapter.External;
import npuzzle.heuristic.adapter.Guarded;
import npuzzle.input.InputException;
import npuzzle.machine.ChildProcess;
import npuzzle.solver.Settings;
import org.jspecify.annotations.Nullable;

/** Finds a heuristic by its name, among the built-in ones and the user's. */
final class Plugins {
    private final Invocation call;
    private final List<File> places;

    /** It is started when it is first chosen. */
    private @Nullable External external;

    Plugins(Invocation call) {
        this.call = call;
        places = call.get(Options.PLUGINS);
    }

    /** Notes a {@code --heuristic-command} that no search has chosen. */
    void noteUnused() {
        if (call.has(Options.HEURISTIC_COMMAND) && external == null) {
            call.note("--heuristic-command has no effect unless the heuristic is '" + External.NAME + "'");
        }
    }

    /** A plug-in wins over a built-in of its name, so that a new built-in never takes the place of someone's own. */
    void choose(String name, Settings.Builder settings) {
        Map<String, Heuristic> plugins = places.isEmpty() ? Map.of() : load();
        String lowerCase = name.toLowerCase(Locale.ROOT);
        Heuristic plugin = lowerCase.equals(External.NAME) && call.has(Options.HEURISTIC_COMMAND)
                ? external()
                : plugins.getOrDefault(name, plugins.get(lowerCase));
        if (plugin != null) {
            settings.heuristic(plugin);
            return;
        }
        try {
            settings.heuristic(lowerCase);
        } catch (BadRequest unknown) {
            List<String> names = Stream.concat(Settings.heuristicNames().stream(), plugins.keySet().stream())
                    .distinct()
                    .toList();
            throw BadRequest.verbatim("no heuristic is called " + InputException.quote(name)
                    + Suggestions.hint(name, names) + "; there are " + String.join(", ", names)
                    + ", and --plugins or --heuristic-command adds more");
        }
    }

    boolean knows(String name) {
        try {
            choose(name, Settings.builder());
            return true;
        } catch (BadRequest unknown) {
            return false;
        }
    }

    private External external() {
        String command = call.get(Options.HEURISTIC_COMMAND);
        try {
            external = external != null ? external : new External(new ChildProcess(command, call::note), () -> {});
            return external;
        } catch (IOException e) {
            throw new HeuristicException("cannot start the heuristic command '" + command + "': " + e.getMessage(), e);
        }
    }

    private Map<String, Heuristic> load() {
        Map<String, Heuristic> plugins = new TreeMap<>();
        try {
            // The loader stays open, for a plug-in may load more classes at any time.
            ClassLoader loader = new URLClassLoader(classPath(), Heuristic.class.getClassLoader());
            for (Heuristic found : ServiceLoader.load(Heuristic.class, loader)) {
                Heuristic plugin = Guarded.of(found);
                Command.require(
                        !plugin.name().equals("auto") && plugins.put(plugin.name(), plugin) == null,
                        "two heuristics are called '" + plugin.name() + "'; rename "
                                + found.getClass().getName());
            }
        } catch (ServiceConfigurationError | LinkageError | MalformedURLException e) {
            throw new HeuristicException(
                    "cannot load a plug-in: " + e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()), e);
        }
        Command.require(
                !plugins.isEmpty(),
                "--plugins " + places + " names no class in META-INF/services/" + Heuristic.class.getName());
        return plugins;
    }

    private URL[] classPath() throws MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (File place : places) {
            urls.add(place.toURI().toURL());
            for (File jar :
                    Objects.requireNonNullElse(place.listFiles((folder, name) -> name.endsWith(".jar")), new File[0])) {
                urls.add(jar.toURI().toURL());
            }
        }
        return urls.toArray(new URL[0]);
    }
}
