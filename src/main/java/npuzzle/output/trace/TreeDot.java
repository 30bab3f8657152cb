package npuzzle.output.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import npuzzle.output.Printable;
import npuzzle.output.Text;
import npuzzle.output.path.PathCursor;
import npuzzle.output.trace.SearchTree.Node;
import org.jspecify.annotations.Nullable;

/** A search tree for Graphviz. */
public final class TreeDot {
    static final int CELL_POINTS = 22;

    private static final int LETTER_POINTS = 9;
    private static final String PATH = "color=\"#d9480f\", penwidth=2.5";

    private final SearchTree tree;
    private final TracedSearch search;
    private final Problem problem;
    private final int cellWidth;
    private final Map<Node, String> names = new HashMap<>();
    private final StringBuilder dot = new StringBuilder();

    private TreeDot(SearchTree tree) {
        this.tree = tree;
        search = tree.search;
        problem = search.problem();
        cellWidth = cellWidth(problem);
    }

    /** The path is highlighted, and is empty if none was found. */
    public static String of(SearchTree tree, Moves path) {
        return new TreeDot(tree).draw(path);
    }

    static int cellWidth(Problem problem) {
        return Math.max(CELL_POINTS, LETTER_POINTS * Text.widestLabel(problem) + 4);
    }

    private String draw(Moves moves) {
        dot.append("digraph search {\n"
                        + "  graph [fontname=Helvetica, fontsize=18, labelloc=t, nodesep=0.12, ranksep=0.2, ")
                .append(tree.pageSize() + "ordering=out, label=\"" + title() + "\"];\n")
                .append("  node [shape=box, margin=0.04, fontname=Helvetica, fontsize=15, color=\"#868e96\", ")
                .append("fillcolor=\"#dbe9f6\"];\n")
                .append("  edge [fontname=Helvetica, fontsize=13, arrowsize=0.6, color=\"#868e96\"];\n");
        List<Node> path = drawnPart(moves);
        for (Node node : tree.nodes) {
            String name = "n" + names.size();
            names.put(node, name);
            node(
                    name,
                    node.reached.board(),
                    caption(node),
                    (node.expansion > 0 ? "style=filled, " : "") + (path.contains(node) ? PATH : ""));
        }
        for (Node node : tree.nodes) {
            for (Node child : node.children) {
                edge(
                        node,
                        names.get(child),
                        search.move(node.reached, child.reached),
                        path.contains(child) ? PATH : "");
            }
        }
        int undrawn = problem.length(moves) + 1 - path.size();
        if (path.isEmpty()) {
            node("n0", problem.start(), "g=0", PATH);
        } else if (undrawn > 0) {
            String dashed = "style=dashed, " + PATH;
            node("goal", moves.applyTo(problem.start()), "g=" + search.g(moves), dashed);
            edge(path.get(path.size() - 1), "goal", Text.count(undrawn, "move"), dashed);
        }
        return dot.append("}\n").toString();
    }

    private String title() {
        return (search.deepens() ? "The last iteration.\\n" : "")
                + "Shaded nodes were expanded, in the order of their numbers."
                + (tree.leftOut() == 0
                        ? ""
                        : "\\nCut at " + tree.size() + " nodes: " + Text.grouped(tree.leftOut())
                                + " more are left out.");
    }

    /**
     * The nodes of a path, as far as it stays in the tree. Of a node's children, only one has its blank in each cell.
     */
    private List<Node> drawnPart(Moves moves) {
        List<Node> path = new ArrayList<>(tree.nodes.stream().limit(1).toList());
        PathCursor cursor = new PathCursor(problem, moves);
        for (int i = 0; i < path.size() && !cursor.atEnd(); i++) {
            cursor.forward();
            int blank = cursor.step().board().blank();
            path.get(i).children.stream()
                    .filter(child -> child.reached.board().blank() == blank)
                    .forEach(path::add);
        }
        return path;
    }

    /** Two short lines, so that a node is no wider than its board. */
    private String caption(Node node) {
        String order = node.expansion == 0 ? "" : "<b>#" + node.expansion + "</b> ";
        return order + search.costs(node.reached).replace(" h=", "<br/>h=");
    }

    private void node(String name, Board board, String caption, String style) {
        int width = board.size().width();
        dot.append("  " + name + " [label=<<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" color=\"#868e96\">");
        for (int cell = 0; cell < board.size().cells(); cell++) {
            int tile = board.tileAt(cell);
            dot.append(cell % width == 0 ? "<tr>" : "")
                    .append("<td width=\"" + cellWidth + "\" bgcolor=")
                    .append(tile == 0 ? "\"#495057\">" : "\"white\">" + escaped(problem.labelOf(tile)))
                    .append(cell % width == width - 1 ? "</td></tr>" : "</td>");
        }
        dot.append("<tr><td border=\"0\" colspan=\"" + width + "\"><font point-size=\"12\">")
                .append(caption + "</font></td></tr></table>>, " + style + "];\n");
    }

    private void edge(Node from, @Nullable String to, String label, String style) {
        dot.append("  " + names.get(from) + " -> " + to + " [label=\" " + label + "\", " + style + "];\n");
    }

    /** Graphviz reads a label as markup, and then takes a backslash as the start of an escape such as {@code \N}. */
    private static String escaped(String label) {
        return Printable.of(label)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("]", "&#93;")
                .replace("\\", "\\\\");
    }
}
