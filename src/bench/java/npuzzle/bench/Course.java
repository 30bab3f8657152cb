package npuzzle.bench;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.LabelledBoard;
import npuzzle.board.LooseGoal;
import npuzzle.board.LoosePuzzle;
import npuzzle.board.Metric;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;

/** What one set of weights is fitted to. The beams widen from round to round, so that their paths teach more. */
public enum Course {
    SMALL(10, 30_000, 60, 1000) {
        @Override
        Size size(Random random) {
            return random.nextInt(10) == 0 ? new Size(4, 4 + random.nextInt(3)) : new Size(5, 5);
        }
    },
    LARGE(12, 40_000, 100, 1000) {
        @Override
        Size size(Random random) {
            int side = 6 + random.nextInt(2) + random.nextInt(3) / 2 + (random.nextInt(8) == 0 ? 2 : 0);
            return new Size(side, side + random.nextInt(4) / 3);
        }
    },
    MEDIUM(6, 60_000, 1500, 4000) {
        @Override
        Size size(Random random) {
            int side = 6 + random.nextInt(2);
            return new Size(side, side);
        }
    },
    LIGHT(6, 9000, 100, 300) {
        @Override
        Size size(Random random) {
            return new Size(10 + random.nextInt(16), 10 + random.nextInt(16));
        }

        @Override
        Board start(Board goal, Random random) {
            return RandomBoards.scrambled(goal, 60 + random.nextInt(goal.size().cells()), random);
        }
    },
    PUSHES(8, 30_000, 100, 600) {
        @Override
        Size size(Random random) {
            int side = 5 + random.nextInt(2) + random.nextInt(3) / 2 + (random.nextInt(6) == 0 ? 3 : 0);
            return new Size(side, side + random.nextInt(4) / 3);
        }
    },
    PARTIAL(6, 20_000, 100, 500) {
        @Override
        Size size(Random random) {
            return new Size(5 + random.nextInt(8), 5 + random.nextInt(8));
        }

        /** The goal names the first one or two rows, and perhaps the first column. */
        @Override
        public Problem problem(Random random) {
            Board goal = Goal.STANDARD.board(size(random));
            Size size = goal.size();
            int rows = 1 + random.nextInt(2);
            int columns = random.nextInt(2);
            List<String> cells = IntStream.range(0, size.cells())
                    .mapToObj(cell -> size.row(cell) < rows || size.column(cell) < columns
                            ? Integer.toString(goal.tileAt(cell))
                            : LooseGoal.ANY)
                    .toList();
            return Problem.of(
                    new LoosePuzzle(LabelledBoard.parse(start(goal, random).toString()), new LooseGoal(size, cells)));
        }
    };

    final int rounds;
    final int lessonsPerRound;
    final int firstWidth;
    final int lastWidth;

    Course(int rounds, int lessonsPerRound, int firstWidth, int lastWidth) {
        this.rounds = rounds;
        this.lessonsPerRound = lessonsPerRound;
        this.firstWidth = firstWidth;
        this.lastWidth = lastWidth;
    }

    abstract Size size(Random random);

    Board start(Board goal, Random random) {
        return RandomBoards.solvable(goal, random);
    }

    /** Half of them run from the usual goal to a random board, as the search from the goal and the windows do. */
    public Problem problem(Random random) {
        Board goal = Goal.STANDARD.board(size(random));
        Puzzle puzzle = new Puzzle(start(goal, random), goal);
        return Problem.of(random.nextBoolean() ? puzzle : puzzle.reversed())
                .withMetric(this == PUSHES ? Metric.MULTI : Metric.SINGLE);
    }
}
