package game;

import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

public final class Hint {
    public static void main(String[] args) {
        Puzzle puzzle = Puzzle.of(Board.parse("2 8 3/1 6 4/7 0 5"), Goal.SPIRAL);
        new Solver(Settings.builder().build()).solve(Problem.of(puzzle)).moves().ifPresent(System.out::println);
    }
}
