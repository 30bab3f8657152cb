package npuzzle.input.layout;

import java.util.List;
import npuzzle.input.Lines;
import npuzzle.input.tiles.Words;
import org.jspecify.annotations.Nullable;

/** A matrix or a table in LaTeX. */
public final class Latex implements Layout {
    private static final String ROW_END = "\\\\\\\\(\\[[^]]{0,20}])?|\\\\cr\\b";
    private static final String FRAME = "\\\\(begin|end)\\{[\\w*]{0,99}}(\\{[^}]{0,999}})?|\\\\(left|right)\\b\\\\?.?"
            + "|\\\\(hline|toprule|midrule|bottomrule)|\\\\cline\\{[^}]{0,99}}|\\\\[\\[\\]()]|\\$";
    private static final String BLANK =
            "\\\\([hv]?phantom\\{[^}]{0,99}}|(square|blacksquare|Box|cdot|bullet|times)\\b|[_ ])|~";

    private boolean inside;

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        String text = in.peekCleaned(0);
        // A single & may be the blank, so it takes more to show that a line is LaTeX.
        inside = (inside && !text.isBlank())
                || (text.indexOf('&') != text.lastIndexOf('&') && Words.areTiles(text))
                || (text.indexOf('&') >= 0 && text.contains("\\\\"))
                || text.contains("\\begin{");
        if (!inside) {
            return null;
        }
        in.take();
        inside = !text.contains("\\end{");
        String rows = text.replaceAll(ROW_END, "/")
                .replaceAll(FRAME, " ")
                .replaceAll(BLANK, "_")
                .replaceAll("\\\\ast\\b", "*")
                .replaceAll("\\\\[A-Za-z]+|[{}]", " ")
                .replace('&', ',')
                .strip();
        return rows.isEmpty() ? List.of() : Plain.lines(rows, Line.Kind.FREE, in.number());
    }
}
