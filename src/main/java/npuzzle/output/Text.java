package npuzzle.output;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.StringJoiner;
import npuzzle.board.Metric;
import npuzzle.board.Moves;
import npuzzle.board.Problem;
import org.jline.utils.WCWidth;

/** Numbers in running text, and the width of text. */
public final class Text {
    /** What fits a line of the usual terminal. */
    public static final int COLUMNS = 79;

    private Text() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** How long a path is, and what it costs if moves differ in that. */
    public static String measure(Problem problem, Moves path) {
        return moves(problem.length(path), problem) + (problem.hasCosts() ? ", cost " + problem.cost(path) : "");
    }

    /** An amount of what a search makes as small as it can, which is moves or cost. */
    public static String amount(long amount, Problem problem) {
        return problem.hasCosts() ? Long.toString(amount) : moves(amount, problem);
    }

    /** The word for a better path. */
    public static String shorter(Problem problem) {
        return problem.hasCosts() ? "cheaper" : "shorter";
    }

    /** The word for the best path. */
    public static String shortest(Problem problem) {
        return problem.hasCosts() ? "cheapest" : "shortest";
    }

    private static String moves(long length, Problem problem) {
        return count(length, problem.metric() == Metric.MULTI ? "multi-tile move" : "move");
    }

    /** A whole number with commas. The JDK's formatter would cost more than a small search. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder().append(number);
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    public static String time(Duration time) {
        long tenths = (time.toNanos() + 50_000) / 100_000;
        return tenths < 10_000
                ? tenths / 10 + "." + tenths % 10 + " ms"
                : tenths / 10_000 + "." + tenths / 1000 % 10 + " s";
    }

    /** Without a fraction where it has none. */
    public static String number(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** How many columns of a terminal a text takes. */
    public static int columns(String text) {
        int columns = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            columns += text.charAt(at) <= '~' ? 1 : WCWidth.wcwidth(text.codePointAt(at));
        }
        return columns;
    }

    /** Breaks long lines between words. What follows a break is indented, to after its label if the line has one. */
    public static String wrapped(String text) {
        StringJoiner lines = new StringJoiner("\n");
        for (String line : text.split("\n", -1)) {
            int indent = line.matches("(?s)[a-z]+  .*")
                    ? line.length()
                            - line.substring(line.indexOf(' ')).stripLeading().length()
                    : 2;
            StringBuilder row = new StringBuilder();
            for (String word : line.split("(?<= )", -1)) {
                if (row.length() > indent && columns(row + word.stripTrailing()) > COLUMNS) {
                    lines.add(row.toString().stripTrailing());
                    row = new StringBuilder(" ".repeat(indent));
                }
                row.append(word);
            }
            lines.add(row);
        }
        return lines.toString();
    }

    /** How many columns the longest label of a tile takes. */
    public static int widestLabel(Problem problem) {
        int widest = 1;
        for (int tile = 1; tile < problem.size().cells(); tile++) {
            widest = Math.max(widest, columns(Printable.of(problem.labelOf(tile))));
        }
        return widest;
    }
}
