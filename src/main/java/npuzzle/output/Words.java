package npuzzle.output;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import npuzzle.board.Board;
import npuzzle.board.Move;
import npuzzle.lab.Notation;
import npuzzle.solver.SearchEvent;

/** Numbers and moves in running text. */
public final class Words {
    private Words() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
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

    static String costs(SearchEvent node) {
        return "g=" + node.g() + " h=" + node.h() + " f=" + number(node.f());
    }

    static String move(Move move, int tile, Notation notation) {
        String direction = notation.of(move).name().toLowerCase(Locale.ROOT);
        return notation == Notation.BLANK
                ? "blank " + direction + ", moving " + tile
                : "tile " + tile + " " + direction;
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
