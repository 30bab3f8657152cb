package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
    private static final String EASY = "283164705 123804765";
    private static final String HARDEST = "867254301";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"astar", "greedy", "ucs", "bfs", "dfs", "dfs --depth-limit 3", "bfs --order RLDU"})
    void eachExpansionTakesTheFirstNodeOfOpenThatIsWithinTheLimit(String search) {
        String[] expansions =
                Run.of(HARDEST + " --trace --max-nodes 100 -a " + search).out().split("expansion \\d+\n", -1);
        int compared = 0;
        for (int i = 1; i + 1 < expansions.length && expansions[i].contains("\n  CLOSED"); i++, compared++) {
            String open = all("(?s)\n  OPEN(.*)\n  CLOSED", expansions[i]).get(0);
            String first = open.lines()
                    .filter(node -> !(search.contains("limit") && node.endsWith("g=3")))
                    .findFirst()
                    .orElseThrow();
            assertThat(expansions[i + 1]).startsWith("  take     " + first.strip());
        }
        assertThat(compared).isGreaterThan(5);
    }

    @Test
    void underADepthLimitTheListsHoldEveryStoredNode() throws IOException {
        String search = HARDEST + " -a dfs --depth-limit 12";
        String trace = Run.of(search + " --trace").out();
        List<String> open = all("OPEN holds (\\d+)", trace);
        List<String> closed = all(", CLOSED (\\d+)", trace);
        Run record = Run.of(search + " -f csv");
        assertThat(Integer.parseInt(open.get(open.size() - 1)) + Integer.parseInt(closed.get(closed.size() - 1)))
                .hasToString(record.column("stored").get(0));
        assertThat(open.stream().mapToInt(Integer::parseInt).max().orElseThrow())
                .hasToString(record.column("max_frontier").get(0));
    }

    @ParameterizedTest
    @CsvSource({"2, A node at the depth limit", "3, The first node in OPEN"})
    void theGoalIsSaidToLieWhereItDoes(int limit, String where) {
        assertThat(Run.of("123456078 -a dfs --trace --depth-limit " + limit).out())
                .contains(where + " is the goal");
    }

    @ParameterizedTest
    @CsvSource({
        "astar, f is g + h.",
        "astar --weight 1.5, f is g + 1.5*h.",
        "greedy, f is h.",
        "bfs, no estimate h",
        "ids, no h or f"
    })
    void twoLinesExplainTheLettersAndTheLists(String search, String words) {
        List<String> lines = Run.of(EASY + " --trace -a " + search).lines();
        assertThat(lines.get(0)).startsWith("g").contains(words).hasSizeLessThanOrEqualTo(80);
        assertThat(lines.get(1)).contains("OPEN", "CLOSED").hasSizeLessThanOrEqualTo(80);
        assertThat(Run.of(EASY + " --trace -f json -a " + search).lines()).allMatch(line -> line.startsWith("{"));
    }

    @Test
    void iterativeDeepeningShowsEachIterationAsATree() {
        assertThat(Run.of("123456078 -a ids --trace").out()).contains("""
            depth limit 1
              1 2 3/4 5 6/0 7 8
              U 1 2 3/0 5 6/4 7 8
              R 1 2 3/4 5 6/7 0 8

            depth limit 2
              1 2 3/4 5 6/0 7 8
              U 1 2 3/0 5 6/4 7 8
                U 0 2 3/1 5 6/4 7 8
                R 1 2 3/5 0 6/4 7 8
              R 1 2 3/4 5 6/7 0 8
                U 1 2 3/4 0 6/7 5 8
                R 1 2 3/4 5 6/7 8 0
            """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dfs --depth-limit 6", "ids", "ucs"})
    void jsonHasAnEventForAllThatIsCounted(String search) throws IOException {
        String events = Run.of(EASY + " --trace -f json -a " + search).out();
        Run record = Run.of(EASY + " -f csv -a " + search);
        assertThat(all("\"event\":\"(expand)", events).size())
                .hasToString(record.column("expanded").get(0));
        assertThat(all("\"event\":\"([^e])", events).size())
                .hasToString(record.column("generated").get(0));
    }

    /** The deep searches of the hardest board find better paths to known boards, or meet a board twice. */
    @ParameterizedTest
    @CsvSource({
        EASY + " -a astar, 5",
        EASY + " -a bfs, 5",
        EASY + " -a ids, 5",
        EASY + " -a ucs, 5",
        HARDEST + " -a astar --weight 3, ",
        HARDEST + " -a dfs --depth-limit 12, 0",
        HARDEST + " -a ids --depth-limit 8, 0"
    })
    void everyNodeOfATreeHangsFromOneParentByItsMove(String search, Integer highlighted) throws IOException {
        String dot = tree(search + " --tree-nodes 1500");
        Map<String, Board> boards = new HashMap<>();
        matches("(?m)^  (n\\d+) \\[(.*)", dot).forEach(node -> {
            int[] tiles = all(">(\\d?)</td>", node.group(2)).stream()
                    .limit(9)
                    .mapToInt(tile -> tile.isEmpty() ? 0 : Integer.parseInt(tile))
                    .toArray();
            boards.put(node.group(1), Board.of(new Size(3, 3), tiles));
        });
        List<String> reached = new ArrayList<>(List.of("n0"));
        for (MatchResult edge : matches("(n\\d+) -> (n\\d+) \\[label=\" (.)", dot)) {
            assertThat(Moves.parse(edge.group(3)).applyTo(boards.get(edge.group(1))))
                    .isEqualTo(boards.get(edge.group(2)));
            reached.add(edge.group(2));
        }
        assertThat(reached).hasSizeGreaterThan(5).doesNotHaveDuplicates().hasSameSizeAs(boards.keySet());
        if (highlighted != null) {
            assertThat(all("(->).*penwidth", dot)).hasSize(highlighted);
        }
    }

    @ParameterizedTest
    @CsvSource({"astar, 31", "bfs, 31", "dfs, "})
    void aTreeIsCutToAPageAndItsPathStillEndsAtTheGoal(String algorithm, Integer length) throws IOException {
        String search = HARDEST + " -a " + algorithm;
        String dot = tree(search);
        assertThat(all("(?m)^  (n\\d+) \\[", dot)).hasSizeBetween(10, 50);
        assertThat(dot).contains("size=\"", "Cut at");
        int drawn = all("(-> n).*penwidth", dot).size();
        int rest = Integer.parseInt(all("-> goal \\[label=\" (\\d+) moves", dot).get(0));
        assertThat(drawn + rest)
                .isEqualTo(
                        length != null
                                ? length
                                : Run.of(search + " -f moves").out().strip().length());
    }

    @Test
    void aTreeMayBeCutWhereItIsTold() throws IOException {
        assertThat(tree(HARDEST + " --tree-nodes 200"))
                .contains("Cut at 200 nodes: 9,801 more")
                .doesNotContain(" size=");
    }

    private String tree(String arguments) throws IOException {
        Path dot = folder.resolve("tree.dot");
        List<String> words = new ArrayList<>(List.of(arguments.split(" ")));
        words.addAll(List.of("--tree", dot.toString()));
        Run.of(words, "", false, Map.of());
        return Files.readString(dot);
    }

    private static List<MatchResult> matches(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }

    private static List<String> all(String regex, String text) {
        return matches(regex, text).stream().map(match -> match.group(1)).toList();
    }
}
