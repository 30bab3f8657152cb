package npuzzle.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import npuzzle.board.Moves;
import npuzzle.search.beam.BeamProblem;

/**
 * One depth of a beam that reached the goal: the board that lay on its path should rank before the others there.
 *
 * @param rivals some of those others
 */
record Lesson(List<Rival> rivals) {
    /** The features that a rival has more or less often than the board on the path, and by how much. */
    static final class Rival {
        private final short[] features;
        private final short[] surplus;

        Rival(int differences) {
            features = new short[differences];
            surplus = new short[differences];
        }

        double lead(double[] weights) {
            double lead = 0;
            for (int i = 0; i < features.length; i++) {
                lead -= weights[features[i]] * surplus[i];
            }
            return lead;
        }
    }

    static Lesson of(BeamProblem problem, Moves winner, List<Moves> others) {
        int[] won = FeatureCounts.of(winner.applyTo(problem.puzzle().start()), problem);
        List<Rival> rivals = new ArrayList<>();
        for (Moves other : others) {
            int[] counts = FeatureCounts.of(other.applyTo(problem.puzzle().start()), problem);
            int[] differing = IntStream.range(0, won.length)
                    .filter(i -> counts[i] != won[i])
                    .toArray();
            Rival rival = new Rival(differing.length);
            for (int i = 0; i < differing.length; i++) {
                rival.features[i] = (short) differing[i];
                rival.surplus[i] = (short) (counts[differing[i]] - won[differing[i]]);
            }
            rivals.add(rival);
        }
        return new Lesson(rivals);
    }

    /** Adds the gradient of the log of the chance that a softmax over these boards picks the right one. */
    void addGradient(double[] weights, double[] gradient) {
        double[] odds = new double[rivals.size()];
        double total = 1;
        for (int r = 0; r < odds.length; r++) {
            odds[r] = StrictMath.exp(Math.min(20, rivals.get(r).lead(weights)));
            total += odds[r];
        }
        for (int r = 0; r < odds.length; r++) {
            Rival rival = rivals.get(r);
            for (int i = 0; i < rival.features.length; i++) {
                gradient[rival.features[i]] += odds[r] / total * rival.surplus[i];
            }
        }
    }
}
