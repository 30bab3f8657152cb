/**
 * Solves a problem under some settings, and gives the result.
 *
 * <pre>{@code
 * Puzzle puzzle = Puzzle.of(Board.parse("2 8 3/1 6 4/7 0 5"), Goal.SPIRAL);
 * Solver solver = new Solver(Settings.builder().build());
 * solver.solve(Problem.of(puzzle)).moves().ifPresent(System.out::println);
 * }</pre>
 */
package npuzzle.solver;
