package npuzzle;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

    /** A row of a map in the docs: a package, its job, and the packages that it may use. */
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([a-z]+)`(?: \\(API\\))? \\|.*\\|(.*)\\|$");

    @ParameterizedTest
    @CsvSource({"npuzzle, Packages", "npuzzle.search, Engines"})
    void eachPackageUsesOnlyWhatTheMapAllows(String parent, String heading) throws IOException {
        String section = Files.readString(Path.of("docs/design.md"))
                .split("\n## " + heading + "\n", -1)[1]
                .split("\n#", -1)[0];
        List<MatchResult> rows = ROW.matcher(section).results().toList();
        List<String> names = rows.stream().map(row -> row.group(1)).toList();
        assertThat(PRODUCT.getPackage(parent).getSubpackages())
                .extracting(JavaPackage::getRelativeName)
                .containsExactlyInAnyOrderElementsOf(names);
        for (int i = 0; i < rows.size(); i++) {
            String uses = rows.get(i).group(2);
            String[] forbidden = names.subList(uses.contains("the above") ? i : 0, names.size()).stream()
                    .filter(Predicate.not(names.get(i)::equals))
                    .filter(other -> !uses.contains("`" + other + "`"))
                    .map(other -> parent + "." + other + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(parent + "." + names.get(i) + "..")
                    .should()
                    .dependOnClassesThat(resideInAnyPackage(forbidden))
                    .check(PRODUCT);
        }
    }

    /** It finds a cycle between a package and its own sub-package too, which the map does not show. */
    @Test
    void noPackagesFormACycle() {
        slices().matching("npuzzle.(**)")
                .should()
                .beFreeOfCycles()
                // The reader's grammar is recursive: a table's cell, or a goal after "to", is read as a text of its
                // own.
                .ignoreDependency(resideInAPackage("npuzzle.input.*"), resideInAPackage("npuzzle.input"))
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineTouchesTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("npuzzle.cli..")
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
                .containsExactlyInAnyOrder("npuzzle.board", "npuzzle.feedback", "npuzzle.heuristic", "npuzzle.solver");
    }
}
