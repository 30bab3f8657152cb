package npuzzle.cli.command;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import npuzzle.cli.terminal.Terminal;
import npuzzle.machine.BadRequest;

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

    /** Release 1.0.0 ignored {@code HOME}, so tables under the account's home serve while {@code HOME} has no cache. */
    Path path() {
        File chosen = under(variable("HOME", accountHome));
        File former = under(accountHome);
        File folder = !chosen.equals(former) && !chosen.exists() && holdsTables(former) ? former : chosen;
        try {
            return folder.toPath();
        } catch (InvalidPathException e) {
            throw BadRequest.verbatim("the cache folder " + folder
                    + " cannot be named here; set NPUZZLE_CACHE, or a locale such as LC_ALL=C.UTF-8");
        }
    }

    private File under(String home) {
        String usual;
        if (system.startsWith("Windows")) {
            usual = variable("LOCALAPPDATA", accountHome + "/AppData/Local") + "/npuzzle/cache";
        } else if (system.startsWith("Mac")) {
            usual = home + "/Library/Caches/npuzzle";
        } else {
            // The specification says to ignore a relative path.
            String named = variable("XDG_CACHE_HOME", "");
            usual = (named.startsWith("/") ? named : home + "/.cache") + "/npuzzle";
        }
        return new File(variable("NPUZZLE_CACHE", usual));
    }

    private String variable(String name, String otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? otherwise : value;
    }

    private static boolean holdsTables(File folder) {
        String[] tables = folder.list((parent, name) -> name.endsWith(".pdb"));
        return tables != null && tables.length > 0;
    }
}
