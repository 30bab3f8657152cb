/**
 * The front door: settings and a puzzle in, a result out.
 *
 * <pre>{@code
 * Puzzle puzzle = Puzzle.of(Board.parse("2 8 3/1 6 4/7 0 5"), Goal.SPIRAL);
 * Solver solver = new Solver(Settings.builder().build());
 * if (solver.solve(puzzle) instanceof Result.Solved solved) {
 *     System.out.println(solved.moves());
 * }
 * }</pre>
 */
package npuzzle.solver;
