package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.cli.terminal.Signals;
import npuzzle.input.Task;
import npuzzle.output.Format;
import npuzzle.output.trace.SearchTree;
import npuzzle.output.trace.Trace;
import npuzzle.output.trace.TracedSearch;
import npuzzle.output.trace.TreeDot;
import npuzzle.solver.Algorithm;
import npuzzle.solver.SearchResult;
import npuzzle.solver.Solver;

/** Runs a search for {@code --trace} and {@code --tree}. */
final class Tracing {
    private Tracing() {}

    static SearchResult observe(Invocation call, Solver solver, Algorithm algorithm, Task.Valid task)
            throws IOException {
        Problem problem = task.problem();
        TracedSearch search = new TracedSearch(
                problem,
                algorithm,
                call.find(WEIGHT).orElse(1.0),
                call.find(DEPTH_LIMIT).orElse(Integer.MAX_VALUE),
                call.has(EARLY_GOAL_TEST),
                task.notation());
        Trace trace = !call.has(TRACE)
                ? event -> {}
                : call.get(FORMAT) == Format.JSON ? Trace.json(problem, call.out()) : Trace.text(search, call.out());
        SearchTree tree = new SearchTree(search, call.find(TREE_NODES).orElse(null));
        SearchResult result =
                Signals.stopping(() -> solver.trace(problem, call.has(TREE) ? trace.andThen(tree) : trace));
        trace.finish(result);
        if (call.has(TREE)) {
            write(call, TreeDot.of(tree, result.moves().orElse(Moves.NONE)));
        }
        if (tree.leftOut() > 0) {
            call.note("the tree is cut at " + tree.size() + " nodes"
                    + (call.has(TREE_NODES) ? "" : " to fit a page; --tree-nodes N draws more"));
        }
        return result;
    }

    private static void write(Invocation call, String dot) throws IOException {
        try (OutputStream bytes = new FileOutputStream(call.get(TREE))) {
            bytes.write(dot.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new IOException("cannot write the --tree: " + e.getMessage(), e);
        }
    }
}
