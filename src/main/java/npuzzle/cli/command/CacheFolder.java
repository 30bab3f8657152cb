package npuzzle.cli.command;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import npuzzle.cli.terminal.Terminal;
import npuzzle.feedback.BadRequest;

/**
 * Decides where tables are kept.
 *
 * @param system the operating system's name, as Java gives it
 * @param accountHome the home folder in the user's account, which {@code HOME} may override
 */
record CacheFolder(String system, String accountHome, Map<String, String> environment) {
    static Path of(Terminal terminal) {
        return new CacheFolder(System.getProperty("os.name"), System.getProperty("user.home"), terminal.environment())
                .path();
    }

    Path path() {
        String folder = variable("NPUZZLE_CACHE", usual());
        try {
            return Path.of(folder);
        } catch (InvalidPathException e) {
            throw BadRequest.verbatim("the cache folder " + folder
                    + " cannot be named here; set NPUZZLE_CACHE, or a locale such as LC_ALL=C.UTF-8");
        }
    }

    private String usual() {
        String home = variable("HOME", accountHome);
        if (system.startsWith("Windows")) {
            return variable("LOCALAPPDATA", accountHome + "/AppData/Local") + "/npuzzle/cache";
        } else if (system.startsWith("Mac")) {
            return home + "/Library/Caches/npuzzle";
        }
        // The specification says to ignore a relative path.
        String named = variable("XDG_CACHE_HOME", "");
        return (named.startsWith("/") ? named : home + "/.cache") + "/npuzzle";
    }

    private String variable(String name, String otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? otherwise : value;
    }
}
