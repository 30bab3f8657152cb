package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class PicturesTest {
    @Test
    void theSeedOnASheetMakesItsBoardsAgain() throws Exception {
        String generate = "generate --size 4x3 --count 5 --scramble 9";
        List<String> words = elements(Run.of(generate + " -f svg"), "text")
                .map(Element::getTextContent)
                .toList();
        String seed = words.stream()
                .filter(word -> word.startsWith("seed "))
                .findAny()
                .orElseThrow();
        List<String> boards = Run.of(generate + " --" + seed).lines();
        for (int number = 1; number <= 5; number++) {
            int caption = words.indexOf(number + ".");
            assertThat(words.subList(caption + 1, caption + 12))
                    .isEqualTo(Stream.of(boards.get(number - 1).split("[ /]"))
                            .filter(tile -> !tile.equals("0"))
                            .toList());
        }
    }

    @Test
    void aSheetSaysHowToAnswerAndHowToMakeAKeyForItsGoal() {
        String generate = "generate --goal spiral --distance 6 --count 3 --seed 4";
        Run sheet = Run.of(generate + " -f svg");
        assertThat(sheet.out()).contains("where the blank goes");
        assertThat(sheet.err()).contains("--seed 4 -f csv | npuzzle batch --steps");
        assertThat(Run.of("batch --steps", Run.of(generate + " -f csv").out()).lines())
                .filteredOn(line -> line.contains("6 moves, shortest"))
                .hasSize(3);
    }

    @Test
    void sixteenBoardsFitALetterPageWithHalfInchMargins() throws Exception {
        Element paper =
                elements(Run.of("generate -n 16 -f svg"), "rect").findFirst().orElseThrow();
        assertThat(Double.parseDouble(paper.getAttribute("width"))).isLessThanOrEqualTo(7.5 * 96);
        assertThat(Double.parseDouble(paper.getAttribute("height"))).isLessThanOrEqualTo(10 * 96);
    }

    @Test
    void tooLargeASheetIsRefused() {
        Run run = Run.of("generate -n 1000000000 -f svg");
        assertThat(run.err()).contains("at most 2222", "--count");
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
    }

    @Test
    void theKeyShowsEachPathUnderItsNumber() {
        assertThat(Run.of("batch --steps", "123456708\n213456780\n123456078\n").lines())
                .filteredOn(line -> line.contains(":"))
                .map(line -> line.substring(0, line.indexOf(':')))
                .containsExactly("1", "step 0", "step 1", "2", "3", "step 0", "step 1", "step 2");
    }

    /** Iterative deepening keeps no frontier. */
    @ParameterizedTest
    @CsvSource({"expanded, 2, 2", "generated, 2, 2", "time, 2, 2", "frontier, 2, 0"})
    void aPlotHasAPointForEachLength(String measure, int ofBfs, int ofIds) throws Exception {
        Run run = Run.of("compare --with bfs,ids --plot " + measure, "123456708\n123046758\n123450786\n");
        assertThat(run.out()).contains(measure);
        assertThat(elements(run, "polyline"))
                .map(line -> (int) line.getAttribute("points")
                        .chars()
                        .filter(c -> c == ',')
                        .count())
                .containsExactly(ofBfs, ofIds);
    }

    private static Stream<Element> elements(Run run, String name) throws Exception {
        NodeList found = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(run.out())))
                .getElementsByTagName(name);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
    }
}
