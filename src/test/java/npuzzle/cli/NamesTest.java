package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import npuzzle.board.Board;
import npuzzle.cli.command.Exit;
import npuzzle.heuristic.Heuristic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The names that users give to commands, searches, formats and goals. */
public class NamesTest {
    /** Someone's own heuristic, which was written before there was a built-in of its name. */
    public static final class OwnEuclidean implements Heuristic {
        @Override
        public String name() {
            return "euclidean";
        }

        @Override
        public boolean admissible() {
            return false;
        }

        @Override
        public ToIntFunction<Board> towards(Board goal) {
            return board -> 77;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "123456708 -a bsf, bfs",
        "123456708 -a breadth_first_search, bfs",
        "123456708 -a A-Star, astar",
        "123456708 -H manhatten, manhattan",
        "123456708 -H walking, walking-distance",
        "123456708 -f jsno, json",
        "123456708 --notation tiles, tile",
        "123456708 --goal spirl, spiral",
        "generate --goal=blank_first, blank-first",
        "123456708 --stpes, --steps",
        "slove 123456708, solve",
        "genrate -n 3, generate",
        "compare 123456708 --with bffs, bfs",
        "compare 123456708 --with gashnig, gaschnig",
        "compare 123456708 --plot memory-time, time",
        "audit -H nilson, nilsson"
    })
    void anUnknownNameGetsTheNearest(String arguments, String nearest) {
        Run run = Run.of(arguments);
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).containsOnlyOnce("did you mean").contains("did you mean " + nearest + "?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"123456708 -a quantum", "123456708 -H xyz", "missing", "123456788 --goal spiral"})
    void nothingFarFetchedIsSuggested(String arguments) {
        Run run = Run.of(arguments);
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).doesNotContain("did you mean");
    }

    @ParameterizedTest
    @CsvSource({
        "123456708 -a A*, algorithm, astar",
        "123456708 -a ida*, algorithm, idastar",
        "123456708 -a iddfs, algorithm, ids",
        "123456708 -H Hamming, heuristic, misplaced",
        "compare 123456708 --with iddfs, algorithm, ids",
        "compare 123456708 --with a*:hamming, heuristic, misplaced"
    })
    void aliasesAreReportedUnderTheUsualName(String arguments, String column, String name) throws IOException {
        assertThat(Run.of(arguments + " -f csv").column(column)).containsExactly(name);
    }

    @Test
    void aPlugInWinsOverABuiltIn(@TempDir Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Heuristic.class.getName()), OwnEuclidean.class.getName());
        List<String> arguments = List.of("123456708", "-H", "Euclidean", "-f", "csv", "--plugins", folder.toString());
        assertThat(Run.of(arguments, "", false, Map.of()).column("initial_h")).containsExactly("77");
    }

    @Test
    void aHeuristicThatDoesNotSuitOneBoardCostsOnlyItsRecord() throws IOException {
        Run run = Run.of("batch -H walking-distance -f csv", "1 2 3 4 5/6 7 8 0 9\n123456708\n");
        assertThat(run.column("status")).containsExactly("invalid", "solved");
    }
}
