package npuzzle.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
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
}
