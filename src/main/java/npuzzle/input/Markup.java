package npuzzle.input;

/** Takes LaTeX, bullets and the indices of R's matrices off the rows that they typeset. */
final class Markup {
    private static final String BULLET =
            "^\\s*([-*+•·◦▪‣>]\\s|\\d{1,3}[.)]\\s(?!.*\\.)|(?i:row) ?\\d+\\s*[:=]|\\\\item\\b)";
    private static final String FRAME = "\\\\(begin|end)\\{[^}]*}(\\{[^}]*})?|\\\\(left|right)\\b\\\\?.?"
            + "|\\\\(hline|toprule|midrule|bottomrule)|\\\\cline\\{[^}]*}|\\\\[\\[\\]()]|\\$";
    private static final String BLANK =
            "\\\\([hv]?phantom\\{[^}]*}|(square|blacksquare|Box|cdot|bullet|times|ast)\\b|[_ ])|~";

    private static final String MATRIX_INDICES = "^\\s*\\[\\d+,]|\\[,\\d+]";

    private final Lines lines;
    private final Grouper grouper;
    private boolean inLatex;
    private boolean inList;

    Markup(Lines lines, Grouper grouper) {
        this.lines = lines;
        this.grouper = grouper;
    }

    String strip(String text) {
        if (text.contains("[,") || text.contains(",] ")) {
            return text.replaceAll(MATRIX_INDICES, "");
        }
        // A single & may be the blank, and a single dash too, so it takes more to show that a line is typeset.
        inLatex = (inLatex && !text.isBlank())
                || (text.indexOf('&') != text.lastIndexOf('&') && Titles.areTiles(text))
                || (text.indexOf('&') >= 0 && text.contains("\\\\"))
                || text.contains("\\begin{");
        if (inLatex) {
            inLatex = !text.contains("\\end{");
            return withoutLatex(text);
        }
        inList = hasBullet(text) && (inList || (grouper.betweenBoards() && continuesList(text, lines.peekBare(0))));
        return inList ? text.replaceFirst(BULLET, "") : text;
    }

    /** Whether the last line was typeset, and so is a row whatever its numbers. */
    boolean typeset() {
        return inLatex || inList;
    }

    private static String withoutLatex(String text) {
        String rows = text.replaceAll("\\\\\\\\(\\[[^]]*])?|\\\\cr\\b", "/")
                .replaceAll(FRAME, " ")
                .replaceAll(BLANK, "_")
                .replaceAll("\\\\[A-Za-z]+|[{}]", " ")
                .replace('&', ',')
                .strip();
        // What held only commands is a rule, which unlike an empty line does not part rows.
        return rows.isEmpty() ? "==" : rows;
    }

    private boolean hasBullet(String text) {
        String start = text.stripLeading();
        int digits = 0;
        while (digits < start.length() && Character.isDigit(start.charAt(digits))) {
            digits++;
        }
        // A cheap look first, so that plain rows meet no pattern.
        if (digits == start.length() || (digits > 0 ? ".)" : "-*+•·◦▪‣>Rr\\").indexOf(start.charAt(digits)) < 0) {
            return false;
        }
        String row = text.replaceFirst(BULLET, "");
        return row.length() < text.length()
                && Lines.hasLetterOrDigit(row)
                && Titles.areTiles(row)
                && row.indexOf(':') < 0
                && !OneLine.isPlainlyBoard(text, grouper.declared);
    }

    /** Two rows of one grid cannot both begin with the blank, but two 2x2 boards can. */
    private boolean continuesList(String text, String next) {
        return hasBullet(next) && !(isBoard(text) && isBoard(next));
    }

    private static boolean isBoard(String text) {
        return OneLine.readIfWhole(Splitter.rows(text, 0), null) != null;
    }
}
