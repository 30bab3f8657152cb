package npuzzle.output;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.lab.Notation;
import npuzzle.lab.SearchTree;
import npuzzle.solver.Result;

/** A search tree for Graphviz. No text of the user's goes into it. */
public final class TreeDot {
    private static final String PATH = "color=\"#d9480f\", penwidth=2.5";

    private final Notation notation;
    private final Map<Board, Integer> names = new HashMap<>();
    private final StringBuilder dot = new StringBuilder();

    private TreeDot(Notation notation) {
        this.notation = notation;
    }

    public static String of(SearchTree tree, Result result, Notation notation) {
        return new TreeDot(notation).draw(tree, result);
    }

    private String draw(SearchTree tree, Result result) {
        List<Board> path = pathOf(result);
        Set<Board> onPath = new HashSet<>(path);
        String cut = tree.leftOut() == 0
                ? ""
                : "\\nCut at " + SearchTree.MAX_NODES + " nodes: " + Words.grouped(tree.leftOut())
                        + " more are left out, but for the dashed path.";
        dot.append(
                        "digraph search {\n  graph [fontname=Helvetica, labelloc=t, nodesep=0.15, ranksep=0.3, label=\"Shaded nodes were expanded, in the order of their numbers.")
                .append(cut)
                .append(
                        "\"];\n  node [shape=box, margin=0.05, fontname=Helvetica, fontsize=11, color=\"#868e96\", fillcolor=\"#dbe9f6\"];\n")
                .append("  edge [fontname=Helvetica, fontsize=10, arrowsize=0.6, color=\"#868e96\"];\n");
        tree.nodes().forEach((board, node) -> {
            String order = node.expansion() == 0 ? "" : "<b>#" + node.expansion() + "</b><br/>";
            node(
                    board,
                    order + Words.costs(node.reached()),
                    (node.expansion() == 0 ? "" : "style=filled, ") + (onPath.contains(board) ? PATH : ""));
        });
        for (int g = 0; g < path.size(); g++) {
            if (!names.containsKey(path.get(g))) {
                node(path.get(g), "g=" + g, (g == 0 ? "" : "style=dashed, ") + PATH);
            }
            if (g > 0) {
                edge(path.get(g - 1), path.get(g), PATH);
            }
        }
        tree.nodes().forEach((board, node) -> {
            Board parent = node.parent();
            if (parent != null && names.containsKey(parent) && !onPath.contains(board)) {
                edge(parent, board, "");
            }
        });
        return dot.append("}\n").toString();
    }

    /** The boards of the path, as far as a tree may be deep. */
    private static List<Board> pathOf(Result result) {
        List<Board> path = new ArrayList<>(List.of(result.puzzle().start()));
        Moves moves = result instanceof Result.Solved solved ? solved.moves() : Moves.NONE;
        for (int i = 0; i < Math.min(moves.length(), SearchTree.MAX_NODES); i++) {
            path.add(path.get(i).after(moves.get(i)));
        }
        return path;
    }

    private void node(Board board, String caption, String style) {
        int width = board.size().width();
        names.put(board, names.size());
        dot.append("  n")
                .append(names.get(board))
                .append(" [label=<<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" color=\"#868e96\">");
        for (int cell = 0; cell < board.size().cells(); cell++) {
            dot.append(cell % width == 0 ? "<tr>" : "")
                    .append(
                            board.tileAt(cell) == 0
                                    ? "<td width=\"22\" bgcolor=\"#495057\"></td>"
                                    : "<td width=\"22\" bgcolor=\"white\">" + board.tileAt(cell) + "</td>")
                    .append(cell % width == width - 1 ? "</tr>" : "");
        }
        dot.append("<tr><td border=\"0\" colspan=\"")
                .append(width)
                .append("\"><font point-size=\"9\">")
                .append(caption)
                .append("</font></td></tr></table>>, ")
                .append(style)
                .append("];\n");
    }

    private void edge(Board from, Board to, String style) {
        dot.append("  n")
                .append(names.get(from))
                .append(" -> n")
                .append(names.get(to))
                .append(" [label=\" ")
                .append(Words.letter(from, to, notation))
                .append("\", ")
                .append(style)
                .append("];\n");
    }
}
