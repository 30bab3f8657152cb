package npuzzle.search.proof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import npuzzle.Solving;
import npuzzle.bench.Table;
import npuzzle.board.Board;
import npuzzle.board.Problem;
import npuzzle.board.Puzzle;
import npuzzle.machine.Machine;
import npuzzle.pattern.TableFiles;
import npuzzle.search.Budget;
import npuzzle.search.Resources;
import npuzzle.search.SearchContext;
import npuzzle.search.TableSupply;
import npuzzle.search.beam.BeamEngine;

/**
 * Sizes the proofs of boards whose shortest lengths are known, without running them. Its arguments are a table like the
 * benchmark's and a cache folder. For each board it makes the plan that a proof would, and samples the trees.
 */
public final class Projection {
    private Projection() {}

    public static void main(String[] args) throws IOException {
        Machine machine = Solving.machine(2);
        Resources resources = Resources.of(machine, new TableFiles(Path.of(args[1])));
        System.out.println("id\tshortest\tbeam\tend\tbeam_nodes\tproof\tlast_bound");
        for (Map<String, String> row :
                Table.parse(Files.readString(Path.of(args[0])), '\t').rows()) {
            Puzzle puzzle = new Puzzle(Board.parse(row.get("board")), Board.parse(row.get("goal")));
            int shortest = Integer.parseInt(row.get("shortest"));
            Budget budget = Budget.unlimited(machine);
            TableSupply tables = new TableSupply(resources, budget);
            SearchContext problem = SearchContext.of(Problem.of(puzzle), Solving.OPTIMAL, null, tables);
            BeamEngine.INSTANCE.search(problem, BeamEngine.NARROW);
            Planner planner = new Planner(problem);
            Tree tree = planner.equipped(planner.cheapest(planner.tree(End.START)));
            int beam = problem.incumbent().path().length();
            double proof = IntStream.iterate(shortest - 2, bound -> bound > shortest - 10, bound -> bound - 2)
                    .mapToDouble(bound -> tree.size(bound, budget))
                    .sum();
            // Only some of the last bound is searched, and none if the beam's path is shortest.
            double last = beam == shortest ? 0 : tree.size(shortest, budget);
            System.out.printf(
                    Locale.ROOT,
                    "%s\t%d\t%d\t%s\t%d\t%.3g\t%.3g%n",
                    row.get("id"),
                    shortest,
                    beam,
                    tree.end(),
                    budget.expanded(),
                    proof,
                    last);
            tables.close();
        }
    }
}
