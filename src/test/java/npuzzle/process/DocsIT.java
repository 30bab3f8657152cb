package npuzzle.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows each page in an empty folder. A block marked {@code file=NAME} is saved, and each {@code $} line of a console
 * block is run and must print what the page shows. There, a line of {@code ...} stands for any lines.
 */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
    private static final Pattern BLOCK =
            Pattern.compile("^```(\\w+)(?: file=(\\S+))?\\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE);
    private static final List<Path> SLOW =
            List.of(Path.of("docs/lab.md"), Path.of("docs/proofs.md"), Path.of("docs/rules.md"));
    private static final Path NEEDS_PARALLEL = Path.of("docs/parallel.md");

    private static final Path NEEDS_PYTHON = Path.of("docs/python.md");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md")));
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : docs.filter(Files::isRegularFile).sorted().toList()) {
                if (!page.equals(NEEDS_PARALLEL)
                        && !page.equals(NEEDS_PYTHON)
                        && !SLOW.contains(page)
                        && Files.readString(page).contains("```console")) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void thePageTellsTheTruth(Path page) throws Exception {
        Shell shell = new Shell(folder);
        shell.output("echo 'exec npuzzle \"$@\"' > npuzzle && chmod +x npuzzle"); // stands for a checkout's launcher
        int commands = 0;
        for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
            if (block.group(2) != null) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            } else if (block.group(1).equals("console")) {
                for (String exchange : block.group(3).substring("$ ".length()).split("(?m)^\\$ ", -1)) {
                    String[] typedAndShown = exchange.split("(?<!\\\\)\n", 2);
                    String printed =
                            shell.run("{ " + typedAndShown[0] + "\n} 2>&1").out();
                    assertThat(steady(printed)).as(typedAndShown[0]).matches(pattern(steady(typedAndShown[1])));
                    commands++;
                }
            }
        }
        assertThat(commands).isPositive();
    }

    @Test
    @Tag("needs-tools")
    void gnuParallelGivesWhatOneBatchGives() throws Exception {
        thePageTellsTheTruth(NEEDS_PARALLEL);
    }

    @Test
    void thePythonExamplesWorkWherePythonIs() throws Exception {
        assumeTrue(new Shell(folder).run("python3 -c pass").exit() == 0);
        thePageTellsTheTruth(NEEDS_PYTHON);
    }

    @ParameterizedTest
    @FieldSource("SLOW")
    @Tag("slow")
    void thePageOfLongSearchesTellsTheTruth(Path page) throws Exception {
        thePageTellsTheTruth(page);
        if (page.endsWith("lab.md")) {
            assertThat(Path.of("docs/pictures/solved.svg")).hasSameTextualContentAs(folder.resolve("solved.svg"));
        }
    }

    /** Leaves out the times, and the padding that depends on them. */
    private static String steady(String text) {
        return text.replaceAll("[\\d.,]+ [mµ]?s\\b|\"seconds\":[\\d.]+", "TIME")
                .replaceAll("(?m) +$", "")
                .replaceAll(" +", " ");
    }

    private static String pattern(String shown) {
        return shown.lines()
                .map(line -> line.equals("...") ? "(?s:.*)" : Pattern.quote(line) + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void thePicturesAreWhatTheReadmesCommandsDraw() throws Exception {
        thePageTellsTheTruth(Path.of("README.md"));
        Path pictures = Path.of("docs/pictures");
        for (String name : List.of("path.svg", "comparison.svg", "tree.dot")) {
            assertThat(pictures.resolve(name)).hasSameTextualContentAs(folder.resolve(name));
        }
        // Graphviz's layout varies by version, so only the tree's words are compared.
        assertThat(words(pictures.resolve("tree.svg"), "<text[^>]*>([^<]+)"))
                .containsAll(words(pictures.resolve("tree.dot"), "<td[^>]*>([^<]+)"))
                .hasSizeGreaterThan(100);
    }

    private static List<String> words(Path picture, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(picture))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Path.of("README.md"), Path.of("CONTRIBUTING.md")));
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            docs.filter(Files::isRegularFile).forEach(pages::add);
        }
        for (Path page : pages) {
            for (String link : words(page, "]\\((?!http)([^) ]+)\\)")) {
                String[] parts = link.split("#", -1);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                assertThat(target).as("%s in %s", link, page).exists();
                if (parts.length > 1) {
                    assertThat(words(target, "(?m)^#+ (.+)"))
                            .map(heading -> heading.toLowerCase(Locale.ROOT)
                                    .replaceAll("[^\\w -]", "")
                                    .replace(' ', '-'))
                            .as("%s in %s", link, page)
                            .contains(parts[1]);
                }
            }
        }
    }
}
