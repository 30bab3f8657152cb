package npuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What japicmp lets pass, though it breaks a caller's record patterns and exhaustive switches. */
class ReleasedApiTest {
    private static final List<String> GROWING_ENUMS =
            List.of("npuzzle.solver.Algorithm", "npuzzle.solver.Result$Limit");

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void recordsSealedTypesAndEnumsKeepTheirParts(String release) throws IOException, ClassNotFoundException {
        Path baseline = Path.of("src/api/npuzzle-" + release + ".jar");
        try (ZipFile jar = new ZipFile(baseline.toFile());
                URLClassLoader released =
                        new URLClassLoader(new URL[] {baseline.toUri().toURL()}, null)) {
            for (ZipEntry entry : jar.stream().toList()) {
                String name = entry.getName().replace(".class", "").replace('/', '.');
                if (!name.matches("npuzzle.(board|heuristic|solver).*")) {
                    continue; // The baseline holds it only so that Algorithm can be loaded.
                }
                String[] then = parts(released.loadClass(name));
                if (GROWING_ENUMS.contains(name)) {
                    assertThat(parts(Class.forName(name))).as(name).startsWith(then);
                } else if (then.length > 0) {
                    assertThat(parts(Class.forName(name))).as(name).containsExactly(then);
                }
            }
        }
    }

    private static String[] parts(Class<?> type) {
        Stream<?> parts = Stream.empty();
        if (type.isRecord()) {
            parts = Stream.of(type.getRecordComponents());
        } else if (type.isEnum()) {
            parts = Stream.of(type.getFields()).filter(Field::isEnumConstant).map(Field::getName);
        } else if (type.isSealed()) {
            parts = Stream.of(type.getPermittedSubclasses()).map(Class::getName).sorted();
        }
        return parts.map(Object::toString).toArray(String[]::new);
    }
}
