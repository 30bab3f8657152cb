package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Costs show wherever lengths do. */
class CostsOptionTest {
    /** A course's "expense 8-puzzle", whose published answer is 12 moves at a cost of 63. */
    private static final String EXPENSE = "236107485 --cost tile";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "BOARD | 12 moves, cost 63, cheapest",
                "BOARD | step 12, cost 63: blank",
                "BOARD -f svg | step 12, cost 63",
                "BOARD -f json | \"cost\":63",
                "BOARD -a dfs --no-steps | not proved cheapest (at least 47)",
                "BOARD --max-nodes 3 -a astar | no path is cheaper than",
                "BOARD --trace | g is the cost from the start",
                "BOARD --trace | g=0 h=47 f=47",
                "BOARD --trace -a bfs --max-nodes 3 | g is the moves from the start",
                "batch BOARD | 1: 12 moves, cost 63, cheapest",
                "compare BOARD --with manhattan | length  cost  cheapest",
                "compare BOARD --with manhattan -f json | \"mean_cost\":63",
                "verify 123456708 --cost 8=7 --moves LRR --optimal | 3 moves, cost 9, 2 more than the cheapest, 7",
                "verify 123456708 --cost right=4 --moves R -f json | \"cost\":4"
            })
    void anAnswerTellsItsCost(String arguments, String expected) {
        assertThat(Run.of(arguments.replace("BOARD", EXPENSE)).out()).contains(expected);
    }

    @Test
    void everyCheapestPathIsListedWithItsCost() throws IOException {
        assertThat(Run.of(EXPENSE + " --all -f csv").column("cost")).containsOnly("63");
    }

    @Test
    void costsOverrideTheMetricOfARecord() throws IOException {
        String saved = Run.of("123456078 --metric multi -f json").out();
        assertThat(Run.of("batch --cost tile -f csv", saved).column("cost")).containsExactly("15");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--cost up=0 | from 1 to 1,000",
                "--cost up=2,7=3 | name only tiles, or only the directions",
                "--cost 9=2 | which is no tile",
                "--cost cheap | is no cost",
                "--cost tile --metric multi | --cost cannot go with --metric multi",
                "--cost tile -a bfs --optimal | astar"
            })
    void whatCannotBeMeantIsAUsageError(String options, String message) {
        Run run = Run.of("236107485 " + options);
        assertThat(run.err()).contains(message);
        assertThat(run.exit()).isEqualTo(Exit.BAD_INPUT);
    }
}
