package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class LabelsStayTextTest {
    /** One move, which slides the label. */
    private static String puzzle(String label) {
        return label + " _/y z to _ " + label + "/y z\n";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b>",
                "=1+1",
                "a&b",
                "don't",
                "\"q\"",
                "a,b",
                "12:30",
                "-1",
                "well-to-do",
                "#f00",
                "(x)",
                "[x",
                "007",
                "²",
                "😀",
                "to",
                "goal"
            })
    void aLabelComesBackAsItWasWritten(String label) throws IOException {
        String record = Run.of("solve --labels -f json", puzzle(label)).out();
        try (JsonParser json = new JsonFactory().createParser(record)) {
            while (!"tiles".equals(json.currentName())) {
                assertThat(json.nextToken()).as(record).isNotNull();
            }
            json.nextToken();
            assertThat(json.nextTextValue()).isEqualTo(label);
        }
        for (String format : List.of("json", "csv")) {
            String written =
                    Run.of("solve --labels -f " + format, puzzle(label)).out();
            assertThat(Run.of("apply --labels --moves L", written).lines()).containsExactly("_ " + label + "/y z");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "to be or/not _ be",
                "to be or\nnot _ be",
                "# a line\nwords:\nto, be, or\nnot, , be\n",
                "to\tbe\tor\nnot\t_\tbe # a line",
                "| to | be | or |\n|---|---|---|\n| not |  | be |",
                "[['to', 'be', 'or'],\n ['not', None, 'be']]",
                "{\"board\": [[\"to\", \"be\", \"or\"], [\"not\", null, \"be\"]]}",
                "id,board\n7,to be or/not _ be",
                "3x2: to be or not _ be"
            })
    void labelsAreReadInEachLayout(String input) {
        assertThat(Run.of("apply --labels --moves L", input).lines()).containsExactly("to be or/_ not be");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve",
                "solve -f json",
                "solve -f csv",
                "solve -f svg",
                "check -f csv",
                "apply --moves L",
                "verify --moves D"
            })
    void noControlCharacterIsWritten(String command) {
        assertThat(Run.of(command + " --labels", puzzle("a\033c\u202e")).out())
                .contains("u001")
                .doesNotContain("\033", "\u202e");
    }

    @Test
    void csvStartsNoFormula() throws IOException {
        Run run = Run.of("solve --labels -f csv", puzzle("=A1"));
        assertThat(run.column("tiles")).containsExactly("'=A1");
        assertThat(run.column("start")).containsExactly("'=A1 _/y z");
    }

    @Test
    void svgHoldsNoMarkupOfTheUsers() throws Exception {
        byte[] picture = Run.of("solve --labels -f svg", puzzle("<b>&")).out().getBytes(StandardCharsets.UTF_8);
        Document svg =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(picture));
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
        assertThat(svg.getDocumentElement().getTextContent().lines()).contains("<b>&");
    }

    @Test
    void wideCharactersKeepTheColumns() {
        assertThat(Run.of("solve --labels", puzzle("天")).out()).contains("  天   _\n   y   z\n");
    }
}
