package npuzzle.cli;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import npuzzle.board.Puzzle;
import npuzzle.lab.SearchTree;
import npuzzle.output.Format;
import npuzzle.output.Page;
import npuzzle.output.Trace;
import npuzzle.output.TreeDot;
import npuzzle.solver.Outcome;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Watching a search at work. */
final class TraceOptions {
    /** Far more than anyone can read, and few enough for Graphviz to lay out. */
    private static final int MAX_TREE_NODES = 10_000;

    @Option(names = "--trace", order = Usage.TEXTBOOK + 3, description = "Show each expansion, with OPEN and CLOSED.")
    boolean trace;

    @Option(
            names = "--tree",
            paramLabel = "FILE",
            order = Usage.TEXTBOOK + 4,
            description = "Write the search tree for Graphviz.")
    @Nullable
    File tree;

    @Option(
            names = "--tree-nodes",
            paramLabel = "N",
            order = Usage.TEXTBOOK + 5,
            description = "Cut the tree at N nodes. Default: what fits a page.")
    @Nullable
    Integer treeNodes;

    boolean wanted() {
        return trace || tree != null;
    }

    void requireSense(Format format) {
        Job.require(!trace || format == Format.TEXT || format == Format.JSON, "--trace needs --format text or json");
        Job.require(treeNodes == null || tree != null, "--tree-nodes needs --tree FILE");
        Job.require(
                treeNodes == null || (treeNodes >= 1 && treeNodes <= MAX_TREE_NODES),
                "--tree-nodes is from 1 to " + MAX_TREE_NODES);
    }

    Outcome observe(Solver solver, Puzzle puzzle, SearchOptions search, OutputOptions output, Terminal terminal)
            throws IOException {
        int depthLimit = Objects.requireNonNullElse(search.depthLimit, Integer.MAX_VALUE);
        Trace events = !trace
                ? event -> {}
                : output.format == Format.JSON
                        ? Trace.json(terminal.out()::print)
                        : Trace.text(search.algorithm, depthLimit, output.notation, terminal.out()::print);
        Page page = treeNodes == null ? new Page(puzzle.size()) : null;
        int most = Objects.requireNonNullElse(treeNodes, 0);
        SearchTree nodes = new SearchTree(page != null ? page : (count, leaves, levels) -> count <= most);
        Outcome outcome = Signals.stopping(() -> solver.attempt(puzzle, tree == null ? events : events.andThen(nodes)));
        events.finish(outcome.result());
        if (tree != null) {
            write(tree, TreeDot.of(nodes, outcome.result(), search.algorithm, output.notation, page));
            if (nodes.leftOut() > 0) {
                terminal.err()
                        .note("the tree is cut at " + nodes.nodes().size() + " nodes"
                                + (page == null ? "" : " to fit a page; --tree-nodes N draws more"));
            }
        }
        return outcome;
    }

    private static void write(File file, String dot) throws IOException {
        try (OutputStream bytes = new FileOutputStream(file)) {
            bytes.write(dot.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new IOException("cannot write the --tree: " + e.getMessage(), e);
        }
    }
}
