package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class NamesStayTextTest {
    private static final String NAME = "=<b>&\"x\",\033[2J\n\u0085\u202e";
    private static final String SHOWN = "=<b>&\"x\",\\u001b[2J\\u000a\\u0085\\u202e";
    private static final String INPUT = "{\"id\":\"" + SHOWN.replace("\"", "\\\"") + "\",\"start\":\"123456708\"}\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "batch",
                "check",
                "batch -f json",
                "batch -f csv",
                "solve -f svg",
                "solve --all -f csv",
                "compare --per-puzzle",
                "verify --moves R -f json"
            })
    void noControlCharacterIsWritten(String command) {
        assertThat(Run.of(command, INPUT).out()).contains("u001").doesNotContain("\033", "\u0085", "\u202e");
    }

    @Test
    void norInAnError() {
        assertThat(Run.of("solve", "1 2 3/4 \033[2J 6/7 8 0").err())
                .contains("\\u001b")
                .doesNotContain("\033");
    }

    @Test
    void jsonKeepsTheNameWhole() throws IOException {
        try (JsonParser json =
                new JsonFactory().createParser(Run.of("batch -f json", INPUT).out())) {
            json.nextToken();
            assertThat(json.nextFieldName()).isEqualTo("id");
            assertThat(json.nextTextValue()).isEqualTo(NAME);
        }
    }

    @Test
    void csvStartsNoFormula() throws IOException {
        assertThat(Run.of("batch -f csv", INPUT).column("id")).containsExactly("'" + SHOWN.replace("\\u000a", "\n"));
    }

    @Test
    void svgHoldsNoMarkupOfTheUsers() throws Exception {
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(
                        Run.of("solve -f svg", INPUT).out().getBytes(StandardCharsets.UTF_8)));
        assertThat(svg.getElementsByTagName("b").getLength()).isZero();
        assertThat(svg.getElementsByTagName("text").item(0).getTextContent()).startsWith(SHOWN);
    }
}
