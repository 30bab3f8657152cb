package npuzzle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import npuzzle.board.Moves;
import npuzzle.board.RandomBoards;
import npuzzle.feedback.Listener;
import npuzzle.machine.Machine;
import npuzzle.machine.Memory;
import npuzzle.machine.Workers;
import npuzzle.search.Budget;
import npuzzle.search.beam.Beam;
import npuzzle.search.beam.BeamProblem;
import npuzzle.search.beam.Features;
import npuzzle.search.beam.Features.Group;
import npuzzle.search.beam.Weights;

/**
 * Fits the beam's weights to generated puzzles. Each round solves some by beam, and then moves the weights so that the
 * boards on each path rank before those that the beam held beside them. The seed gives the same weights on any machine.
 */
public final class Fitter {
    private static final long SEED = 2024;
    private static final int RIVALS = 7;
    private static final int MOVES_PER_LESSON = 2;
    private static final int LESSONS_PER_STEP = 16;
    private static final int ROUNDS_REMEMBERED = 4;
    private static final double FIRST_RATE = 0.1;
    private static final double LAST_RATE = 0.04;

    private final Course course;
    private final Random random = RandomBoards.seeded(SEED);
    private final Budget budget =
            Budget.unlimited(new Machine(new Workers(1), new Memory(Long.MAX_VALUE), Listener.SILENT));
    private final List<Lesson> lessons = new ArrayList<>();
    private double[] weights = new double[Features.COUNT];

    /** It begins with squared distances and reversed pairs alone. */
    public Fitter(Course course) {
        this.course = course;
        Arrays.fill(weights, Features.index(Group.SQUARED, 0), Features.index(Group.SQUARED, 3), 0.25);
        weights[Features.reversed(false)] = 1.5;
        weights[Features.reversed(true)] = 1.5;
    }

    /** Takes the name of a {@link Course}, the file to write, and perhaps one with weights to begin from. */
    public static void main(String[] args) throws IOException {
        Course course = Course.valueOf(args[0].toUpperCase(Locale.ROOT));
        Fitter fitter = new Fitter(course);
        if (args.length > 2) {
            Weights first = Weights.parse(Files.readString(Path.of(args[2])));
            Arrays.setAll(fitter.weights, feature -> (double) first.of(feature) / Weights.UNIT);
        }
        for (int round = 0; round < course.rounds; round++) {
            System.out.printf("%s: round %d of %d%n", args[0], round + 1, course.rounds);
            double share = round / (course.rounds - 1.0);
            fitter.round(
                    course.lessonsPerRound,
                    (int) between(course.firstWidth, course.lastWidth, share),
                    between(FIRST_RATE, LAST_RATE, share));
        }
        Files.writeString(Path.of(args[1]), fitter.weights().toString());
    }

    private static double between(double first, double last, double share) {
        return first * StrictMath.pow(last / first, share);
    }

    public Weights weights() {
        return new Weights(Arrays.stream(weights)
                .mapToInt(weight -> (int) Math.round(weight * Weights.UNIT))
                .toArray());
    }

    public void round(int newLessons, int width, double rate) {
        lessons.subList(0, Math.max(0, lessons.size() - (ROUNDS_REMEMBERED - 1) * newLessons))
                .clear();
        Weights current = weights();
        for (int wanted = lessons.size() + newLessons; lessons.size() < wanted; ) {
            study(BeamProblem.of(course.problem(random)), current, width);
        }
        learn(rate);
    }

    private void study(BeamProblem problem, Weights current, int width) {
        Map<Integer, List<Moves>> rivalsByDepth = new TreeMap<>();
        Beam beam = new Beam(problem, current, width);
        int phase = random.nextInt(MOVES_PER_LESSON);
        beam.search(Integer.MAX_VALUE, budget, leaf -> {
            if (beam.depth() % MOVES_PER_LESSON == phase
                    && 2 * beam.leaves() > width
                    && random.nextInt(beam.leaves()) < RIVALS) {
                rivalsByDepth
                        .computeIfAbsent(beam.depth(), depth -> new ArrayList<>())
                        .add(beam.pathToVisited());
            }
        });
        if (beam.solved()) {
            rivalsByDepth.forEach((depth, rivals) -> lessons.add(Lesson.of(problem, beam.bestPath(depth), rivals)));
        }
    }

    /** One pass of AdaGrad. It ends on the mean of the weights along the way, which is less noisy than the last. */
    private void learn(double rate) {
        List<Lesson> shuffled = new ArrayList<>(lessons);
        Collections.shuffle(shuffled, random);
        double[] squares = new double[weights.length];
        Arrays.fill(squares, 100);
        double[] mean = new double[weights.length];
        int steps = shuffled.size() / LESSONS_PER_STEP;
        for (int step = 0; step < steps; step++) {
            double[] gradient = new double[weights.length];
            for (Lesson lesson : shuffled.subList(step * LESSONS_PER_STEP, (step + 1) * LESSONS_PER_STEP)) {
                lesson.addGradient(weights, gradient);
            }
            for (int i = 0; i < weights.length; i++) {
                // A squared distance counts many times over, so its weights take smaller steps.
                double pace = i < Group.SQUARED.size ? rate / 10 : rate;
                squares[i] += gradient[i] * gradient[i];
                weights[i] += pace * gradient[i] / Math.sqrt(squares[i]);
                mean[i] += weights[i] / steps;
            }
        }
        weights = mean;
    }
}
