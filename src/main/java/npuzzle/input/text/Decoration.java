package npuzzle.input.text;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import npuzzle.input.tiles.Tokens;

/** Takes off what people and programs write around numbered tiles: comments, frames, quotes and markup. */
final class Decoration {
    /** What every kind of arrow becomes. */
    static final String ARROW = "→";

    private static final Pattern COMMENT = Pattern.compile("#|//");

    /** Typographic and drawn characters, each above the plain one that it stands for. */
    private static final String FANCY = "│┃║‘’“”−–—‐、×\uFEFF\u200B";

    private static final String PLAIN = "|||''''----,x  ";

    private static final Pattern MARKUP = Pattern.compile(String.join(
            "|",
            "(<?(?<![-=])[-=]++>|[→⇒⟶])", // arrows
            "\\\\end\\{\\w+}|\\\\\\\\|&", // LaTeX's separators
            "\\\\begin\\{\\w+}(\\{[lcr| ]+})?|\\\\\\p{Alpha}+|[\\\\$]", // the rest of LaTeX
            "[\"'`]|<br ?/?>|/\\* \\p{L}{2}[^*]{0,200}\\*/", // quotes, Markdown's line break and C's comment
            "\\[,\\d+]|\\[\\d+,]", // R's margins
            "(?<=\\w)(\\[\\d*]){1,3}|(\\[\\d*]){1,3}(?=\\p{L})", // the sides of a declared array
            "\\[(?=\\d+])|(?<=\\[\\d{1,4})]")); // brackets around one tile, which only mark it

    private Decoration() {}

    /** Whether a text has only digits and separators. Most lines do, and then they need no closer look. */
    static boolean isBare(String text) {
        int at = 0;
        while (at < text.length() && (text.charAt(at) == ' ' || (text.charAt(at) >= ',' && text.charAt(at) <= '9'))) {
            at++;
        }
        return at == text.length();
    }

    /** The line in plain characters, and without its comment. */
    static String withoutComment(String line) {
        if (isBare(line) && !line.contains("//")) {
            return line;
        }
        StringBuilder ascii = new StringBuilder();
        Normalizer.normalize(line, Normalizer.Form.NFKC)
                .chars()
                .forEach(c -> ascii.append(
                        FANCY.indexOf(c) >= 0
                                ? PLAIN.charAt(FANCY.indexOf(c))
                                : c >= '─' && c <= '╿' ? '-' : (char) c));
        String text = Words.isComment(ascii.toString()) ? "" : ascii.toString();
        // Amid tiles, # is a cell and // is a slip. Neither may cut the board short.
        return COMMENT.matcher(text)
                .results()
                .limit(3)
                .filter(mark -> !isMoreTiles(text.substring(mark.end())))
                .findFirst()
                .map(mark -> text.substring(0, mark.start()))
                .orElse(text);
    }

    /** The line with spaces or plain separators in place of markup, so that every cell keeps its column. */
    static String masked(String line) {
        boolean none = isBare(line) || line.chars().noneMatch(c -> ">→⇒⟶\\&$\"'`*[".indexOf(c) >= 0);
        return none ? line : MARKUP.matcher(line).replaceAll(Decoration::replacement);
    }

    private static String replacement(MatchResult markup) {
        String text = markup.group();
        String kept = text.startsWith("\\end{") ? "]]" : text.equals("\\\\") ? "]" : text.equals("&") ? "," : "";
        kept = markup.group(1) != null ? ARROW : kept;
        return kept + " ".repeat(text.length() - kept.length());
    }

    private static boolean isMoreTiles(String rest) {
        List<String> tokens = Words.tokens(rest);
        return !rest.contains("=")
                && tokens.stream().noneMatch(Tokens::isWord)
                && (tokens.size() > 1 || rest.contains("/") || Tokens.number(rest) > 99);
    }
}
