package npuzzle.output;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import npuzzle.board.Board;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.notation.Notation;
import org.jline.utils.WCWidth;

/** Numbers and moves in running text. */
public final class Words {
    private Words() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String moves(int length, Metric metric) {
        return count(length, metric == Metric.MULTI ? "multi-tile move" : "move");
    }

    /** A whole number with commas. The JDK's formatter would cost more than a small search. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder().append(number);
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    static String time(Duration time) {
        long tenths = (time.toNanos() + 50_000) / 100_000;
        return tenths < 10_000
                ? tenths / 10 + "." + tenths % 10 + " ms"
                : tenths / 10_000 + "." + tenths / 1000 % 10 + " s";
    }

    /** Without a fraction where it has none. */
    static String number(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** How many columns of a terminal a text takes. */
    static int columns(String text) {
        int columns = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            columns += text.charAt(at) <= '~' ? 1 : WCWidth.wcwidth(text.codePointAt(at));
        }
        return columns;
    }

    /** The move from a board to its neighbour. */
    static char letter(Board from, Board to, Notation notation) {
        Move move = Arrays.stream(Move.values())
                .filter(candidate -> from.size().neighbour(from.blank(), candidate) == to.blank())
                .findFirst()
                .orElseThrow();
        return notation.of(move).letter();
    }
}
