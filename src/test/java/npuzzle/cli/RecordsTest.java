package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A record reads back as it was meant, with no option. */
class RecordsTest {
    private static final List<String> COMPARED = List.of(
            "id",
            "status",
            "start",
            "goal",
            "length",
            "cost",
            "moves",
            "tiles",
            "metric",
            "notation",
            "blank_label",
            "cost_rule");

    static Stream<Arguments> everyMixOfRules() {
        List<Arguments> mixes = new ArrayList<>();
        Map<String, String> kinds = Map.of(
                "1 2 3 4 5 0",
                "",
                "1 2 3 4 5 6",
                " --blank 5",
                "1 2 2 3 4 _",
                " --labels",
                "-1 1 2 3 4 7",
                " --blank -1");
        kinds.forEach((tiles, kind) -> {
            for (String goal : List.of("", " --goal first-row")) {
                for (String counting :
                        List.of("", " --metric multi", " --cost tile", " --cost 2=9", " --cost up=5,left=2")) {
                    for (String notation : List.of("", " --notation tile")) {
                        mixes.add(Arguments.of(tiles, kind + goal + counting + notation));
                    }
                }
            }
        });
        return mixes.stream();
    }

    @ParameterizedTest
    @MethodSource("everyMixOfRules")
    void batchAndVerifyAgreeWithTheRunThatMadeTheRecords(String tiles, String options) throws IOException {
        Random random = new Random(options.hashCode());
        List<String> cells = new ArrayList<>(List.of(tiles.split(" ")));
        String boards = Stream.generate(() -> {
                    Collections.shuffle(cells, random);
                    return String.join(" ", cells.subList(0, 3)) + "/" + String.join(" ", cells.subList(3, 6)) + "\n";
                })
                .limit(6)
                .collect(Collectors.joining());
        Run first = Run.of("batch -f csv" + options, boards);
        assertThat(first.exit()).as(first.err()).isEqualTo(Exit.YES);
        for (String saved :
                List.of(first.out(), Run.of("batch -f json" + options, boards).out())) {
            Run again = Run.of("batch -f csv", saved);
            assertThat(again.err()).isEmpty();
            for (String key : COMPARED) {
                assertThat(again.column(key)).as(saved).hasSize(6).isEqualTo(first.column(key));
            }
            Run graded = Run.of("verify --optimal -f csv", saved);
            assertThat(graded.column("valid")).as(saved).hasSize(6).containsOnly("true");
            assertThat(graded.exit()).isEqualTo(Exit.YES);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"=x", "'=x", "''@x", "'plain", "a\\u001bb", "a\\\\u001bb", "\\t=x", " x ", "a\\r\\nb"})
    void anIdComesBackThroughCsv(String inJson) {
        String record = "{\"id\":\"" + inJson + "\",\"board\":\"123456708\"}";
        assertThat(Run.of("check -f json", Run.of("check -f csv", record).out()).out())
                .isEqualTo(Run.of("check -f json", record).out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void anOptionOverridesARecordAndCheckPassesItsRulesOn(String format) throws IOException {
        String saved =
                Run.of("413726058 --cost up=5 --notation tile -f " + format).out();
        Run overridden = Run.of("batch -f csv --notation blank --metric multi", saved);
        assertThat(List.of(overridden.column("notation"), overridden.column("cost_rule"), overridden.column("metric")))
                .containsExactly(List.of(""), List.of(""), List.of("multi"));
        assertThat(Run.of("batch -f csv", Run.of("check -f " + format, saved).out())
                        .column("cost_rule"))
                .containsExactly("up=5");
    }
}
