package npuzzle;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "board,     board",
        "machine,   machine",
        "heuristic, heuristic machine board",
        "pattern,   pattern heuristic machine board",
        "search,    search pattern heuristic machine board",
        "solver,    solver search pattern heuristic machine board",
        "lab,       lab solver heuristic machine board",
        "input,     input board",
        "output,    output lab solver board",
        "cli,       cli output input lab solver pattern heuristic machine board"
    })
    void eachPackageUsesOnlyWhatTheMapAllows(String name, String allowed) {
        String[] forbidden = Stream.of(
                        "board", "machine", "heuristic", "pattern", "search", "solver", "lab", "input", "output", "cli")
                .filter(other -> !List.of(allowed.split(" ")).contains(other))
                .map(other -> "npuzzle." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("npuzzle." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineTouchesTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("npuzzle.cli")
                .should()
                .accessField(System.class, "in")
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .callMethod(System.class, "getProperty", String.class)
                .check(PRODUCT);
    }

    @Test
    void theModuleExportsOnlyTheApi() {
        ModuleDescriptor module = ModuleFinder.of(Path.of("target/classes"))
                .find("npuzzle")
                .orElseThrow()
                .descriptor();
        assertThat(module.exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrder("npuzzle.board", "npuzzle.heuristic", "npuzzle.solver");
    }
}
