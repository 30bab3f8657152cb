package npuzzle.cli.command;

import java.io.File;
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
import npuzzle.cli.options.Suggestions;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.HeuristicException;
import npuzzle.heuristic.adapter.Guarded;
import npuzzle.input.InputException;
import npuzzle.solver.Settings;

/** Finds a heuristic by its name, among the built-in ones and the user's. */
record Plugins(List<File> places) {
    /** A plug-in wins over a built-in of its name, so that a new built-in never takes the place of someone's own. */
    void choose(String name, Settings.Builder settings) {
        Map<String, Heuristic> plugins = places.isEmpty() ? Map.of() : load();
        String lowerCase = name.toLowerCase(Locale.ROOT);
        Heuristic plugin = plugins.getOrDefault(name, plugins.get(lowerCase));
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
            throw BadRequest.verbatim(
                    "no heuristic is called " + InputException.quote(name) + Suggestions.hint(name, names)
                            + "; there are " + String.join(", ", names) + ", and --plugins adds more");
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
