package npuzzle.input.text;

import java.text.Normalizer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import npuzzle.input.tiles.Tokens;

/** Takes off what people and programs write around numbered tiles: comments, frames, quotes and markup. */
final class Decoration {
    /** The one character that every kind of arrow becomes. */
    static final char ARROW = '→';

    /** A line of these has nothing to take off, and most lines are such. */
    private static final String BARE = " 0123456789/,\t_;";

    /** Loaded only for a line that needs it, since patterns slow the start. */
    private static final class Markup {
        static final Pattern COMMENT = Pattern.compile("#|//");

        static final Pattern ANY = Pattern.compile(String.join(
                "|",
                "<?(?<![-=])[-=]++>|[→⇒⟶]", // arrows
                "\\\\end\\{\\w+}|\\\\\\\\|&", // LaTeX's separators
                "\\\\begin\\{\\w+}(\\{[lcr| ]+})?|\\\\\\p{Alpha}+|[\\\\$]", // the rest of LaTeX
                "[\"'`]|<br ?/?>|/\\* \\p{L}{2}[^*]{0,200}\\*/", // quotes, Markdown's line break and C's comment
                "\\[,\\d+]|\\[\\d+,]", // R's margins
                "(?<=\\w)(\\[\\d*]){1,3}|(\\[\\d*]){1,3}(?=\\p{L})", // the sides of a declared array
                "\\[(?=\\d+])|(?<=\\[\\d{1,4})]")); // brackets around one tile, which only mark it
    }

    private Decoration() {}

    /** The line in plain characters, and without its comment. */
    static String content(String line) {
        if (isBare(line) && !line.contains("//")) {
            return line;
        }
        String text = ascii(line);
        if (isComment(text)) {
            return "";
        } else if (text.indexOf('#') < 0 && !text.contains("//")) {
            return text;
        }
        // Amid tiles, # is a cell and // is a slip. Neither may cut the board short.
        return Markup.COMMENT
                .matcher(text)
                .results()
                .limit(3)
                .filter(mark -> !isMoreTiles(text.substring(mark.end())))
                .findFirst()
                .map(mark -> text.substring(0, mark.start()))
                .orElse(text);
    }

    static boolean isComment(String line) {
        String text = line.stripLeading();
        return text.startsWith("#") || text.startsWith("%") || text.startsWith("//");
    }

    /** The line with spaces or plain separators in place of markup, so that every cell keeps its column. */
    static String plain(String content) {
        return isBare(content) || !mayHoldMarkup(content)
                ? content
                : Markup.ANY.matcher(content).replaceAll(Decoration::replacement);
    }

    private static boolean isBare(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c != ' ' && (c < '/' || c > '9') && BARE.indexOf(c) < 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean mayHoldMarkup(String line) {
        return line.chars().anyMatch(c -> ">→⇒⟶\\&$\"'`*[".indexOf(c) >= 0);
    }

    private static String replacement(MatchResult markup) {
        String text = markup.group();
        String kept = text.startsWith("\\end{") ? "]]" : text.equals("\\\\") ? "]" : text.equals("&") ? "," : "";
        if (Tokens.consistsOf(text, "<-=>→⇒⟶")) {
            kept = String.valueOf(ARROW);
        }
        return kept + " ".repeat(text.length() - kept.length());
    }

    private static boolean isMoreTiles(String rest) {
        return Words.tokens(rest).stream().noneMatch(Tokens::isWord)
                && (rest.indexOf('/') >= 0 || Words.tokens(rest).size() > 1 || Tokens.number(rest) > 99);
    }

    /** Full-width and typographic characters, and those of drawn frames, become their plain twins. */
    private static String ascii(String line) {
        if (line.chars().allMatch(c -> c < 128)) {
            return line;
        }
        StringBuilder text = new StringBuilder();
        for (char c : Normalizer.normalize(line, Normalizer.Form.NFKC).toCharArray()) {
            switch (c) {
                case '│', '┃', '║' -> text.append('|');
                case '‘', '’', '“', '”' -> text.append('\'');
                case '−', '–', '—', '‐' -> text.append('-');
                case '、' -> text.append(',');
                case '×' -> text.append('x');
                case '\uFEFF', '\u200B' -> {}
                default -> text.append(c >= '─' && c <= '╿' ? '-' : c);
            }
        }
        return text.toString();
    }
}
