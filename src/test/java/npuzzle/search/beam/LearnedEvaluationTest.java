package npuzzle.search.beam;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import npuzzle.Solving;
import npuzzle.bench.FeatureCounts;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnedEvaluationTest {
    @ParameterizedTest
    @ValueSource(strings = {"2x2", "2x7", "9x2", "3x3", "5x5", "4x7", "13x11", "100x3", "2x100"})
    void theChangesAlongAPathAddUpToARecountOfTheFeatures(String shape) {
        Random random = new Random(1);
        Weights weights = new Weights(random.ints(Features.COUNT, -1000, 1000).toArray());
        Size size = Size.parse(shape);
        for (int i = 0; i < 20; i++) {
            Puzzle puzzle = Solving.randomPuzzle(size, random);
            Prospects prospects = new Prospects(BeamProblem.of(Problem.of(puzzle)), weights);
            Moves.Builder walk = new Moves.Builder();
            for (int tries = 0, blank = puzzle.start().blank(); tries < 30; tries++) {
                Move move = Move.values()[random.nextInt(4)];
                if (size.neighbour(blank, move) >= 0) {
                    blank = size.neighbour(blank, move);
                    walk.add(move);
                    Moves moves = walk.build();
                    assertThat(prospects.after(moves))
                            .isEqualTo(evaluation(moves.applyTo(puzzle.start()), puzzle.goal(), weights)
                                    - evaluation(puzzle.start(), puzzle.goal(), weights));
                }
            }
        }
    }

    private static int evaluation(Board board, Board goal, Weights weights) {
        int[] counts = FeatureCounts.of(board, BeamProblem.of(Problem.of(new Puzzle(board, goal))));
        return IntStream.range(0, counts.length)
                .map(feature -> counts[feature] * weights.of(feature))
                .sum();
    }
}
