package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import npuzzle.RulesOracle;
import npuzzle.Solving;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.feedback.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LooseTest {
    private final Solver solver = Solving.solver(settings -> settings.batch(true));

    /** Every start, for the goal's blank in every cell and any three or fewer of its cells left open. */
    @ParameterizedTest
    @CsvSource({"2, abc", "2, aab", "2, aba", "2, baa", "2, aaa", "3, abcde", "2, abcde", "3, abbab", "2, aabbc"})
    void solvabilityIsThatOfBreadthFirstSearch(int width, String letters) {
        int cells = letters.length() + 1;
        for (int blank = 0; blank < cells; blank++) {
            String tiles = new StringBuilder(letters).insert(blank, '_').toString();
            for (int open = 0; open < 1 << cells; open++) {
                StringBuilder goal = new StringBuilder(tiles);
                for (int cell = 0; cell < cells; cell++) {
                    goal.setCharAt(cell, (open >> cell & 1) == 1 ? '*' : tiles.charAt(cell));
                }
                if (Integer.bitCount(open) <= 3) {
                    Map<String, Integer> distances = RulesOracle.looseDistances(width, tiles, goal.toString());
                    assertThat(RulesOracle.arrangements(tiles))
                            .as(goal.toString())
                            .allMatch(start ->
                                    puzzle(width, start, goal.toString()).solvable() == distances.containsKey(start));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, abc_, ab**",
        "2, abc_, a**_",
        "2, abc_, *bc*",
        "2, aab_, aab_",
        "3, abcde_, abcde_",
        "3, abcde_, abcd**",
        "3, abcde_, abc*e*",
        "3, abcde_, a*c*e_",
        "3, abcda_, a_bcda",
        "3, aabbc_, ab*b**",
        "3, abcde_, ******",
        "4, abcdeee_, abcd****",
        "3, abcdxxxx_, *a*b_c*d*",
        "3, aabbccdd_, abcd_abcd",
        "2, aaabbbccc_, abcabcabc_",
        "4, aaaabbbbbcc_, aabbaabbcc_b",
        "4, abcxxxxxxxxxxxx_, a**b***********c",
        "5, abxxxxxxxxxxxxxxxxxxxxxx_, b***********_***********a"
    })
    void lengthsAreThoseOfBreadthFirstSearch(int width, String tiles, String goal) {
        Map<String, Integer> distances = RulesOracle.looseDistances(width, tiles, goal);
        List<String> starts = new ArrayList<>(RulesOracle.arrangements(tiles));
        Collections.shuffle(starts, new Random(1));
        for (String start : starts.subList(0, Math.min(starts.size(), 120))) {
            SearchResult result = solve(solver, width, start, goal);
            assertThat(result.solvable()).isEqualTo(distances.containsKey(start));
            if (result.solvable()) {
                assertThat(result.length()).as(start).hasValue(distances.get(start));
                assertThat(result.optimal()).isTrue();
            }
        }
    }

    @Test
    void theMovesDoNotDependOnTheTables() {
        String goal = "abcd************";
        Solver stocked = Solving.solver(settings -> settings);
        stocked.buildTables(Problem.of(puzzle(4, "abcdxxxxxxxxxxx_", goal)));
        int weaker = 0;
        for (int seed = 0; seed < 8; seed++) {
            String start = shuffled("abcdxxxxxxxxxxx_", seed);
            SearchResult fresh = solve(Solving.solver(settings -> settings), 4, start, goal);
            SearchResult exact = solve(stocked, 4, start, goal);
            assertThat(fresh.moves()).isEqualTo(exact.moves());
            assertThat(exact.statistics().orElseThrow().initialEstimate()).isEqualTo(exact.length());
            weaker += fresh.statistics().orElseThrow().initialEstimate().equals(exact.length()) ? 0 : 1;
        }
        assertThat(weaker).as("boards that were solved under weaker tables").isPositive();
    }

    @Test
    void aLargeBoardGetsAPathThatEndsWhereItFirstMeetsTheGoal() {
        String goal = "abcdef" + "*".repeat(30);
        String start = shuffled("abcdef_" + "x".repeat(29), 1);
        SearchResult result = solve(Solving.solver(settings -> settings.maxNodes(300_000)), 6, start, goal);
        String moves = result.moves().orElseThrow().toString();
        assertThat(result.optimal()).isFalse();
        assertThat(RulesOracle.meets(RulesOracle.replay(6, start, moves.substring(0, moves.length() - 1)), goal))
                .isFalse();
    }

    /** No shorter path leads to the board where the first one ends, so only the search under these rules can gain. */
    @Test
    void improvingGoesOnToAProof() {
        String goal = "abcdefghi*******";
        String start = "xi_caxbxxdhxgfex";
        SearchResult plain = solve(solver, 4, start, goal);
        SearchResult improved =
                solve(Solving.solver(settings -> settings.improve(Duration.ofHours(1))), 4, start, goal);
        assertThat(plain.optimal()).isFalse();
        assertThat(improved.optimal()).isTrue();
        assertThat(improved.length().orElseThrow()).isLessThan(plain.length().orElseThrow());
    }

    @Test
    void anEasyLargeBoardIsProved() {
        String goal = "abcabc" + "defdef" + "abcabc" + "defdef" + "abcabc" + "defde_";
        SearchResult result = solve(solver, 6, RulesOracle.replay(6, goal, "ULULDRULL"), goal);
        assertThat(result.optimal()).isTrue();
        assertThat(result.length().orElseThrow()).isBetween(1, 9);
    }

    @Test
    void limitsEndAProof() {
        String goal = "abcde" + "*".repeat(20);
        String start = "_" + "x".repeat(19) + "edcba";
        SearchResult counted = solve(Solving.solver(settings -> settings.maxNodes(1000)), 5, start, goal);
        assertThat(counted.stopped()).hasValue(Limit.NODES);
        assertThat(counted.moves()).isPresent();
        SearchResult hurried =
                solve(Solving.solver(settings -> settings.timeLimit(Duration.ofMillis(1))), 5, start, goal);
        assertThat(hurried.stopped()).hasValue(Limit.TIME);
        assertThat(hurried.moves()).isPresent();
        SearchResult cramped = solve(Solving.solver(settings -> settings.maxMemory(400_000)), 5, start, goal);
        assertThat(cramped.stopped()).hasValue(Limit.MEMORY);
        assertThat(cramped.moves()).isPresent();
    }

    @Test
    void aBatchOfEverNewGoalsKeepsToItsMemory() {
        Solver small = Solving.solver(settings -> settings.maxMemory(3_000_000));
        for (int seed = 0; seed < 80; seed++) {
            String goal = shuffled("aabbccdd_", seed);
            assertThat(solve(small, 3, shuffled(goal, 1), goal).optimal()).isTrue();
        }
    }

    private static SearchResult solve(Solver solver, int width, String start, String goal) {
        SearchResult result = solver.solve(Problem.of(puzzle(width, start, goal)));
        result.moves()
                .ifPresent(moves -> assertThat(RulesOracle.replay(width, start, moves.toString()))
                        .matches(end -> RulesOracle.meets(end, goal)));
        return result;
    }

    private static LoosePuzzle puzzle(int width, String start, String goal) {
        Size size = new Size(width, start.length() / width);
        return new LoosePuzzle(LabelledBoard.of(size, cells(start), "_"), new LooseGoal(size, cells(goal)));
    }

    private static String shuffled(String tiles, int seed) {
        List<String> cells = new ArrayList<>(cells(tiles));
        Collections.shuffle(cells, new Random(seed));
        return String.join("", cells);
    }

    private static List<String> cells(String letters) {
        return letters.chars().mapToObj(Character::toString).toList();
    }
}
