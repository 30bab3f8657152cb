package npuzzle.input;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Numbers such as {@code 1.200e+01}, as NumPy's {@code savetxt} and MATLAB write tiles. */
final class Scientific {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d(\\.\\d{1,30})?[eE]\\+0{1,2}\\d(?![\\w.])");

    private Scientific() {}

    static String spelledOut(String text) {
        return NUMBER.matcher(text)
                .replaceAll(number ->
                        new BigDecimal(number.group()).stripTrailingZeros().toPlainString());
    }
}
