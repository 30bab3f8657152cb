package npuzzle.search.beam;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import npuzzle.search.beam.Features.Group;
import npuzzle.search.beam.Features.Offset;

/**
 * What each of the {@link Features} adds to a board's {@link LearnedEvaluation}. {@code src/bench/fit} makes the stored
 * ones.
 */
public final class Weights {
    /** Of two boards that differ by this much, the better is e times as likely to lie on the beam's path. */
    public static final int UNIT = 1024;

    /** The four moves, then the diagonals. {@code direction ^ 1} is the opposite. */
    static final Offset[] DIRECTIONS = {
        new Offset(-1, 0), new Offset(1, 0), new Offset(0, -1), new Offset(0, 1),
        new Offset(-1, -1), new Offset(1, 1), new Offset(-1, 1), new Offset(1, -1)
    };

    /** The displacements that are told apart, by their codes. */
    static final Offset[] DISPLACEMENTS = displacements();

    /** Stands for the displacement of a wall. */
    static final int WALL = DISPLACEMENTS.length;

    /** By file name. Each is read on first use. */
    private static final Map<String, Weights> FITTED = new ConcurrentHashMap<>();

    private final int[] values;

    /** By {@link #slot}: what a tile adds beside a neighbour, less what the blank would add in its place. */
    final int[] neighbours = new int[slot(DIRECTIONS.length, 0, 0)];

    /** By direction and displacement. */
    final int[] besideBlank = new int[DIRECTIONS.length << 5];

    public Weights(int[] values) {
        this.values = values.clone();
        for (int d = 0; d < DIRECTIONS.length; d++) {
            Offset direction = DIRECTIONS[d];
            for (int other = 0; other < DISPLACEMENTS.length; other++) {
                besideBlank[d << 5 | other] = values[Features.besideBlank(direction, DISPLACEMENTS[other])];
                for (int own = 0; own < DISPLACEMENTS.length; own++) {
                    neighbours[slot(d, own, other)] =
                            values[Features.displacementPair(direction, DISPLACEMENTS[own], DISPLACEMENTS[other])]
                                    - besideBlank[d << 5 | other];
                }
            }
            for (int own = 0; own < DISPLACEMENTS.length && !direction.diagonal(); own++) {
                neighbours[slot(d, own, WALL)] =
                        values[Features.besideWall(direction, DISPLACEMENTS[own])] - values[Features.blankBesideWall()];
            }
        }
    }

    public static Weights fittedFor(BeamProblem problem) {
        return FITTED.computeIfAbsent(kind(problem) + ".txt", Weights::read);
    }

    private static String kind(BeamProblem problem) {
        if (problem.isPartial()) {
            return "partial";
        } else if (problem.pushes()) {
            return "pushes";
        }
        return problem.isSmall() ? "small" : problem.isLight() ? "light" : problem.isMedium() ? "medium" : "large";
    }

    static int slot(int direction, int displacement, int neighboursDisplacement) {
        return direction << 10 | displacement << 5 | neighboursDisplacement;
    }

    public int of(int feature) {
        return values[feature];
    }

    /** The stored form: a line for each group, with its name and then its weights. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Group group : Group.values()) {
            StringJoiner line = new StringJoiner(" ", group + " ", "\n");
            for (int i = 0; i < group.size; i++) {
                line.add(Integer.toString(values[Features.index(group, i)]));
            }
            text.append(line);
        }
        return text.toString();
    }

    public static Weights parse(String text) {
        int[] values = new int[Features.COUNT];
        for (String line : text.lines().toList()) {
            String[] words = line.split(" ", -1);
            Group group = Group.valueOf(words[0]);
            for (int i = 0; i < group.size; i++) {
                values[Features.index(group, i)] = Integer.parseInt(words[i + 1]);
            }
        }
        return new Weights(values);
    }

    private static Weights read(String name) {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(name))) {
            return parse(new String(in.readAllBytes(), StandardCharsets.US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Offset[] displacements() {
        int side = 2 * Features.NEAR + 1;
        Offset[] displacements = new Offset[side * side];
        for (int code = 0; code < displacements.length; code++) {
            displacements[code] = new Offset(code / side - Features.NEAR, code % side - Features.NEAR);
        }
        return displacements;
    }
}
