package npuzzle.search.beam;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import npuzzle.Solving;
import npuzzle.bench.Course;
import npuzzle.bench.Fitter;
import npuzzle.search.Budget;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FitterTest {
    @Test
    @Tag("slow")
    void oneRoundShortensThePathsOfOtherPuzzlesAndIsRepeatable() {
        Weights fitted = afterOneRound();
        assertThat(totalLength(fitted)).isLessThan(totalLength(new Fitter(Course.SMALL).weights()));
        assertThat(Weights.parse(fitted.toString())).hasToString(afterOneRound().toString());
    }

    private static Weights afterOneRound() {
        Fitter fitter = new Fitter(Course.SMALL);
        fitter.round(3000, 30, 0.1);
        return fitter.weights();
    }

    /** A beam that stalls counts as a long path. */
    private static int totalLength(Weights weights) {
        Random random = new Random(1);
        Budget budget = Budget.unlimited(Solving.machine(1));
        int total = 0;
        for (int i = 0; i < 60; i++) {
            Beam beam = new Beam(BeamProblem.of(Course.SMALL.problem(random)), weights, 30);
            beam.search(Integer.MAX_VALUE, budget, leaf -> {});
            int length = beam.bestPath().length();
            total += beam.solved() ? length : 200;
        }
        return total;
    }
}
