package npuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import npuzzle.cli.command.Exit;
import org.junit.jupiter.api.Test;

/** Best moves and reviews on the command line. */
class TruthTest {
    @Test
    void bestMovesAreLettersInOneOrderAndFollowTheNotation() throws IOException {
        // The 2x2 board that is furthest from its goal can go round either way.
        String boards = "0 3/2 1\n1 2/0 3\n1 2/3 0\n2 1/3 0\n";
        assertThat(Run.of("batch --best-moves -f csv", boards).column("best_moves"))
                .containsExactly("DR", "R", "", "");
        assertThat(Run.of("batch --best-moves --notation tile -f json", boards).lines())
                .satisfiesExactly(
                        two -> assertThat(two).contains("\"best_moves\":\"UL\""),
                        one -> assertThat(one).contains("\"best_moves\":\"L\""),
                        goal -> assertThat(goal).contains("\"best_moves\":\"\""),
                        unsolvable -> assertThat(unsolvable).doesNotContain("best_moves"));
        assertThat(Run.of("--best-moves", "0 3/2 1").out()).contains("best      DR");
    }

    @Test
    void bestMovesAreRefusedForPushesEvenIfOnlyARecordAsksForThose() {
        assertThat(Run.of("123456708 --best-moves --metric multi").exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(Run.of("batch --best-moves", "board,metric\n123456708,multi\n")
                        .out())
                .contains("invalid", "--best-moves");
    }

    @Test
    void aReviewNamesEachMoveThatLostGroundAndWhereTheGoalWasMet() {
        assertThat(Run.of("verify 123456708 --moves LRRUD --review").lines().subList(1, 4))
                .containsExactly(
                        "  move 1 (L) loses 2, going from distance 1 to 2; better is R",
                        "  the goal is first met after move 3",
                        "  move 4 (U) loses 2, going from distance 0 to 1; better is to stop");
    }

    @Test
    void aReviewEndsAtAnIllegalMoveAndLeavesOpenWhatALimitDid() throws IOException {
        assertThat(Run.of("verify 123456708 --moves LL --review -f json").out()).contains("\"distances\":[1,2]");
        String limited = "verify 867254301 --moves L --review --max-nodes 5 -f ";
        assertThat(Run.of(limited + "json").out()).contains("\"distances\":[null,null]");
        assertThat(Run.of(limited + "csv").column("distances")).containsExactly("null null");
    }
}
