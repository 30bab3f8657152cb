package npuzzle.output;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Size;
import npuzzle.lab.SearchTree;
import npuzzle.notation.Notation;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Result;
import org.jspecify.annotations.Nullable;

/** A search tree for Graphviz. No text of the user's goes into it. */
public final class TreeDot {
    private static final String PATH = "color=\"#d9480f\", penwidth=2.5";
    private static final int CELL_POINTS = 22;

    private final SearchTree tree;
    private final Algorithm algorithm;
    private final Notation notation;
    private final Map<SearchTree.Node, String> names = new HashMap<>();
    private final StringBuilder dot = new StringBuilder();

    private TreeDot(SearchTree tree, Algorithm algorithm, Notation notation) {
        this.tree = tree;
        this.algorithm = algorithm;
        this.notation = notation;
    }

    /** With a page, the picture is shrunk to fit it. */
    public static String of(
            SearchTree tree, Result result, Algorithm algorithm, Notation notation, @Nullable Page page) {
        return new TreeDot(tree, algorithm, notation).draw(result, page);
    }

    /** In points, with the gap to its neighbour. */
    static int nodeWidth(Size boards) {
        return CELL_POINTS * Math.max(3, boards.width()) + 22;
    }

    /** In points, with the caption and the edge below. */
    static int levelHeight(Size boards) {
        return CELL_POINTS * boards.height() + 64;
    }

    private String draw(Result result, @Nullable Page page) {
        dot.append(
                        "digraph search {\n  graph [fontname=Helvetica, fontsize=18, labelloc=t, nodesep=0.12, ranksep=0.2, ")
                .append(page == null ? "" : "size=\"" + page.inches(tree) + "\", ")
                .append("ordering=out, label=\"" + title() + "\"];\n")
                .append("  node [shape=box, margin=0.04, fontname=Helvetica, fontsize=15, color=\"#868e96\", ")
                .append("fillcolor=\"#dbe9f6\"];\n")
                .append("  edge [fontname=Helvetica, fontsize=13, arrowsize=0.6, color=\"#868e96\"];\n");
        Moves moves = result instanceof Result.Solved solved ? solved.moves() : Moves.NONE;
        List<SearchTree.Node> path = drawnPart(moves);
        for (SearchTree.Node node : tree.nodes()) {
            String name = "n" + names.size();
            names.put(node, name);
            boolean expanded = node.expansion() > 0;
            node(
                    name,
                    node.reached().board(),
                    caption(node),
                    (expanded ? "style=filled, " : "") + (path.contains(node) ? PATH : ""));
        }
        for (SearchTree.Node node : tree.nodes()) {
            for (SearchTree.Node child : node.children()) {
                char letter =
                        Words.letter(node.reached().board(), child.reached().board(), notation);
                edge(node, names.get(child), String.valueOf(letter), path.contains(child) ? PATH : "");
            }
        }
        if (path.isEmpty()) {
            node("n0", result.puzzle().start(), "g=0", PATH);
        } else if (path.size() <= moves.length()) {
            String dashed = "style=dashed, " + PATH;
            node("goal", result.puzzle().goal(), "g=" + moves.length(), dashed);
            edge(path.get(path.size() - 1), "goal", Words.count(moves.length() - path.size() + 1, "move"), dashed);
        }
        return dot.append("}\n").toString();
    }

    private String title() {
        return (algorithm == Algorithm.IDS ? "The last iteration.\\n" : "")
                + "Shaded nodes were expanded, in the order of their numbers."
                + (tree.leftOut() == 0
                        ? ""
                        : "\\nCut at " + tree.nodes().size() + " nodes: " + Words.grouped(tree.leftOut())
                                + " more are left out.");
    }

    /** The nodes of a path, as far as it stays in the tree. */
    private List<SearchTree.Node> drawnPart(Moves moves) {
        List<SearchTree.Node> path =
                new ArrayList<>(tree.nodes().stream().limit(1).toList());
        for (int i = 0; i < moves.length() && i < path.size(); i++) {
            Board next = path.get(i).reached().board().after(moves.get(i));
            path.get(i).children().stream()
                    .filter(child -> child.reached().board().equals(next))
                    .forEach(path::add);
        }
        return path;
    }

    /** Two short lines, so that a node is no wider than its board. */
    private String caption(SearchTree.Node node) {
        String order = node.expansion() == 0 ? "" : "<b>#" + node.expansion() + "</b> ";
        return order + Costs.of(node.reached(), algorithm).replace(" h=", "<br/>h=");
    }

    private void node(String name, Board board, String caption, String style) {
        int width = board.size().width();
        dot.append("  " + name)
                .append(" [label=<<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" color=\"#868e96\">");
        for (int cell = 0; cell < board.size().cells(); cell++) {
            int tile = board.tileAt(cell);
            dot.append(cell % width == 0 ? "<tr>" : "")
                    .append("<td width=\"" + CELL_POINTS + "\" bgcolor=")
                    .append(tile == 0 ? "\"#495057\">" : "\"white\">" + tile)
                    .append(cell % width == width - 1 ? "</td></tr>" : "</td>");
        }
        dot.append("<tr><td border=\"0\" colspan=\"" + width + "\"><font point-size=\"12\">")
                .append(caption + "</font></td></tr></table>>, " + style + "];\n");
    }

    private void edge(SearchTree.Node from, @Nullable String to, String label, String style) {
        dot.append("  " + names.get(from) + " -> " + to + " [label=\" " + label + "\", " + style + "];\n");
    }
}
