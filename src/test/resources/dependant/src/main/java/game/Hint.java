package game;

import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.Puzzle;
import npuzzle.solver.Result;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;

public final class Hint {
    public static void main(String[] args) {
        Puzzle puzzle = Puzzle.of(Board.parse("2 8 3/1 6 4/7 0 5"), Goal.SPIRAL);
        if (new Solver(Settings.builder().build()).solve(puzzle) instanceof Result.Solved solved) {
            System.out.println(solved.moves());
        }
    }
}
