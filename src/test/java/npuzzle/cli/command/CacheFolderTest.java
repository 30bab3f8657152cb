package npuzzle.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      HOME,           '',     /account/.cache/npuzzle",
        "Linux,      HOME,           /given, /given/.cache/npuzzle",
        "FreeBSD,    XDG_CACHE_HOME, /given, /given/npuzzle",
        "Linux,      XDG_CACHE_HOME, given,  /account/.cache/npuzzle",
        "Mac OS X,   HOME,           /given, /given/Library/Caches/npuzzle",
        "Windows 11, LOCALAPPDATA,   /given, /given/npuzzle/cache",
        "Windows 11, HOME,           /given, /account/AppData/Local/npuzzle/cache",
        "Windows 11, NPUZZLE_CACHE,  /given, /given",
        "Linux,      NPUZZLE_CACHE,  /given, /given"
    })
    void eachSystemHasItsPlace(String system, String variable, String value, Path expected) {
        assertThat(new CacheFolder(system, "/account", Map.of(variable, value)).path())
                .isEqualTo(expected);
    }

    @Test
    void tablesUnderTheAccountsHomeAreStillFound(@TempDir Path account, @TempDir Path home) throws IOException {
        CacheFolder cache = new CacheFolder("Linux", account.toString(), Map.of("HOME", home.toString()));
        Path former = Files.createDirectories(account.resolve(".cache/npuzzle"));
        Path chosen = home.resolve(".cache/npuzzle");
        assertThat(cache.path()).isEqualTo(chosen);
        Files.createFile(former.resolve("4x4-32-0.v1.pdb"));
        assertThat(cache.path()).isEqualTo(former);
        Files.createDirectories(chosen);
        assertThat(cache.path()).isEqualTo(chosen);
    }
}
