package npuzzle.bench;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.search.beam.BeamProblem;
import npuzzle.search.beam.Features;
import npuzzle.search.beam.Features.Group;
import npuzzle.search.beam.Features.Offset;

/** How often each feature occurs on a whole board. It is the slow and obvious twin of {@code LearnedEvaluation}. */
public final class FeatureCounts {
    private static final List<Offset> DIRECTIONS = List.of(
            new Offset(0, 1),
            new Offset(1, -1),
            new Offset(1, 0),
            new Offset(1, 1),
            new Offset(0, -1),
            new Offset(-1, 1),
            new Offset(-1, 0),
            new Offset(-1, -1));

    private final int[] counts = new int[Features.COUNT];
    private final Size size;
    private final int blank;
    private final int blankGoal;

    /** By cell: where the tile that lies there belongs. */
    private final int[] goals;

    /** The cells of the blank, and of the tiles that the beam ignores. */
    private final BitSet empty = new BitSet();

    /** Where the beam ignores tiles, it does not see the blank or the walls either. */
    private final boolean partial;

    private FeatureCounts(Board board, BeamProblem problem) {
        Board goal = problem.puzzle().goal();
        size = board.size();
        blank = board.blank();
        blankGoal = goal.blank();
        partial = problem.isPartial();
        int[] goalCells = goal.cells();
        goals = new int[size.cells()];
        for (int cell = 0; cell < goals.length; cell++) {
            goals[cell] = goalCells[board.tileAt(cell)];
            empty.set(cell, cell == blank || problem.isOpen(goals[cell]));
        }
    }

    public static int[] of(Board board, BeamProblem problem) {
        return new FeatureCounts(board, problem).count();
    }

    private int[] count() {
        for (int cell = 0; cell < goals.length; cell++) {
            countAlone(cell);
            for (Offset direction : DIRECTIONS) {
                countBeside(cell, direction);
            }
        }
        for (int row = 0; row < size.height(); row++) {
            countLine(row * size.width(), 1, size.width(), Features.alongWall(row, size.height()));
        }
        for (int column = 0; column < size.width(); column++) {
            countLine(column, size.width(), size.height(), Features.alongWall(column, size.width()));
        }
        if (partial) {
            for (Group unseen : List.of(Group.BLANK, Group.BESIDE_BLANK, Group.BESIDE_WALL, Group.ABSENT)) {
                Arrays.fill(counts, Features.index(unseen, 0), Features.index(unseen, unseen.size), 0);
            }
        }
        return counts;
    }

    private void countAlone(int cell) {
        if (empty.get(cell)) {
            counts[Features.blank(size.distance(blank, blankGoal))]++;
            return;
        }
        Offset displacement = displacement(cell);
        int remoteness = Features.remoteness(size, goals[cell], blankGoal);
        counts[Features.squaredByWalls(size, goals[cell])] += displacement.squared();
        counts[Features.squaredByRemoteness(remoteness)] += displacement.squared();
        counts[Features.displacement(displacement)]++;
        counts[Features.home(size, goals[cell], displacement)]++;
        counts[Features.remote(remoteness, displacement)]++;
    }

    private void countBeside(int cell, Offset direction) {
        int row = size.row(cell) + direction.down();
        int column = size.column(cell) + direction.across();
        int next = row * size.width() + column;
        if (row < 0 || row == size.height() || column < 0 || column == size.width()) {
            if (direction.squared() == 1) {
                counts[
                        cell == blank
                                ? Features.blankBesideWall()
                                : Features.besideWall(direction, displacement(cell))]++;
            }
        } else if (empty.get(cell)) {
            counts[Features.besideBlank(direction, displacement(next))]++;
        } else if (!empty.get(next) && next > cell) {
            boolean alongWall = direction.down() == 0
                    ? Features.alongWall(row, size.height())
                    : Features.alongWall(column, size.width());
            counts[Features.displacementPair(direction, displacement(cell), displacement(next))]++;
            counts[Features.fit(direction, between(goals[cell], goals[next]), alongWall)]++;
        }
    }

    private void countLine(int first, int step, int length, boolean alongWall) {
        int[] present = new int[length];
        int count = 0;
        int absent = 0;
        for (int i = 0, cell = first; i < length; i++, cell += step) {
            absent += cell == blankGoal ? 0 : 1;
            Offset displacement = displacement(cell);
            if (!empty.get(cell) && (step == 1 ? displacement.down() : displacement.across()) == 0) {
                for (int earlier = 0; earlier < count; earlier++) {
                    counts[Features.reversed(alongWall)] += present[earlier] > goals[cell] ? 1 : 0;
                }
                present[count++] = goals[cell];
            }
        }
        counts[Features.absent(alongWall, absent - count)]++;
    }

    private Offset displacement(int cell) {
        return between(cell, goals[cell]);
    }

    private Offset between(int from, int to) {
        return new Offset(size.row(to) - size.row(from), size.column(to) - size.column(from));
    }
}
