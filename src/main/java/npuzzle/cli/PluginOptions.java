package npuzzle.cli;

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
import npuzzle.heuristic.Heuristic;
import npuzzle.heuristic.HeuristicException;
import npuzzle.heuristic.guide.Guarded;
import npuzzle.input.InputException;
import npuzzle.machine.BadRequest;
import npuzzle.solver.Settings;
import picocli.CommandLine.Option;

/** Finds a heuristic by its name, among the built-in ones and the user's. */
final class PluginOptions {
    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            order = 30,
            description = "A jar, or a folder of classes or jars, with heuristics.")
    List<File> places = new ArrayList<>();

    void choose(String name, Settings.Builder settings) {
        Map<String, Heuristic> plugins = places.isEmpty() ? Map.of() : load();
        Heuristic plugin = plugins.get(name);
        if (plugin != null) {
            settings.heuristic(plugin);
        } else if (Settings.heuristicNames().contains(name.toLowerCase(Locale.ROOT))) {
            settings.heuristic(name.toLowerCase(Locale.ROOT));
        } else {
            List<String> names = Stream.concat(Settings.heuristicNames().stream(), plugins.keySet().stream())
                    .toList();
            throw new BadRequest("no heuristic is called " + InputException.quote(name) + "; there are "
                    + String.join(", ", names) + ", and --plugins adds more");
        }
    }

    private Map<String, Heuristic> load() {
        Map<String, Heuristic> plugins = new TreeMap<>();
        try {
            // The loader stays open, for a plug-in may load more classes at any time.
            ClassLoader loader = new URLClassLoader(classPath(), Heuristic.class.getClassLoader());
            for (Heuristic found : ServiceLoader.load(Heuristic.class, loader)) {
                Heuristic plugin = Guarded.of(found);
                Job.require(
                        !Settings.heuristicNames().contains(plugin.name())
                                && plugins.put(plugin.name(), plugin) == null,
                        "two heuristics are called '" + plugin.name() + "'; rename "
                                + found.getClass().getName());
            }
        } catch (ServiceConfigurationError | LinkageError | MalformedURLException e) {
            throw new HeuristicException(
                    "cannot load a plug-in: " + e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause()), e);
        }
        Job.require(
                !plugins.isEmpty(),
                "--plugins " + places + " names no class in META-INF/services/" + Heuristic.class.getName());
        return plugins;
    }

    private URL[] classPath() throws MalformedURLException {
        List<URL> urls = new ArrayList<>();
        for (File place : places) {
            Job.require(place.exists(), "--plugins: there is no file or folder " + place);
            urls.add(place.toURI().toURL());
            for (File jar :
                    Objects.requireNonNullElse(place.listFiles((folder, name) -> name.endsWith(".jar")), new File[0])) {
                urls.add(jar.toURI().toURL());
            }
        }
        return urls.toArray(new URL[0]);
    }
}
