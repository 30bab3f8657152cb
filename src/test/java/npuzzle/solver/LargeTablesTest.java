package npuzzle.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import npuzzle.Solving;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables that the headline figures rest on. */
@Tag("slow")
class LargeTablesTest {
    private static final Path CACHE = Solving.tableFolder();

    /** Instance 40 of Korf and Felner (2002), whose shortest path has 82 moves. */
    private static final Puzzle FORTY = Puzzle.of(
            Board.parse("2 17 4 13 7/12 10 3 0 16/21 24 8 5 18/20 15 19 14 9/22 11 6 1 23"), Goal.BLANK_FIRST);

    /** Instances 1 to 3 of Korf (1985), and one of the 17 hardest of Korf and Schultze (2005). */
    @ParameterizedTest
    @CsvSource({
        "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3, 57",
        "13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6, 55",
        "14 7 8 2/13 11 10 4/9 12 5 0/3 6 1 15, 59",
        "15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0, 80"
    })
    void sevenAndEightTilesGiveThePublishedLengths(String board, int shortest) {
        SearchResult solved = Solving.solved(
                Solving.solver(settings -> settings.heuristic("pdb-large").cache(CACHE)),
                Puzzle.of(Board.parse(board), Goal.BLANK_FIRST));
        assertThat(solved.statistics().orElseThrow().heuristic()).contains("pdb-large");
        assertThat(solved.moves().orElseThrow().length()).isEqualTo(shortest);
    }

    @Test
    void bothTiersGiveOnePathOfThePublishedLengthOn5x5() {
        Moves small = Solving.solved(
                        Solving.solver(settings -> settings.heuristic("pdb").cache(CACHE)), FORTY)
                .moves()
                .orElseThrow();
        assertThat(small.length()).isEqualTo(82);
        assertThat(Solving.solved(
                                Solving.solver(settings ->
                                        settings.heuristic("pdb-large").cache(CACHE)),
                                FORTY)
                        .moves()
                        .orElseThrow())
                .isEqualTo(small);
    }

    @Test
    void everyTierIsStoredInLessMemoryThanAllWouldTake(@TempDir Path empty) {
        assertThat(Solving.solver(settings -> settings.maxMemory(300_000_000).cache(empty))
                        .buildTables(FORTY.goal()))
                .isTrue();
    }

    @Test
    void aFinishedProofOfTheUsersPathAnswersAtOnce(@TempDir Path folder) {
        Moves shortest = Solving.solved(Solving.solver(settings -> settings.algorithm(Algorithm.BEAM)), FORTY)
                .moves()
                .orElseThrow();
        Solver solver =
                Solving.solver(settings -> settings.optimal(true).cache(CACHE).checkpoint(folder.resolve("proof")));
        solver.solveFrom(Problem.of(FORTY), shortest);
        SearchResult again = solver.solveFrom(Problem.of(FORTY), shortest);
        assertThat(again.optimal()).isTrue();
        assertThat(again.statistics().orElseThrow().generated()).isZero();
    }

    @Test
    void aProofGivesThePublishedLengthWhateverTheThreads() {
        SearchResult one = Solving.solved(
                Solving.solver(settings -> settings.optimal(true).threads(1).cache(CACHE)), FORTY);
        assertThat(one.moves().orElseThrow().length()).isEqualTo(82).isEqualTo((int) one.lowerBound());
        assertThat(Solving.solved(
                                Solving.solver(settings ->
                                        settings.optimal(true).threads(4).cache(CACHE)),
                                FORTY)
                        .moves()
                        .orElseThrow())
                .isEqualTo(one.moves().orElseThrow());
    }
}
