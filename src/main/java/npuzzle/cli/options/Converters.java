package npuzzle.cli.options;

import java.io.File;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import npuzzle.board.Costs;
import npuzzle.board.Move;
import npuzzle.board.Moves;
import npuzzle.input.InputException;
import npuzzle.solver.Algorithm;

/** Reads the values of options. Each method throws {@link IllegalArgumentException} with a message for the user. */
public final class Converters {
    private static final String NUMBER_AND_UNIT = "\\s*(\\d+(?:\\.\\d*)?|\\.\\d+)\\s*([a-z]*)\\s*";

    /** The whole numbers from one to another, with both. */
    public record Range(int least, int most) {}

    /** One of several parts, counted from 1. */
    public record Share(int number, int count) {}

    private Converters() {}

    public static Algorithm algorithm(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "a*" -> Algorithm.ASTAR;
            case "ida*" -> Algorithm.IDASTAR;
            case "iddfs" -> Algorithm.IDS;
            default -> named(List.of(Algorithm.values()), name);
        };
    }

    static List<String> names(List<?> values) {
        List<String> names = new ArrayList<>();
        for (Object value : values) {
            names.add(value.toString().toLowerCase(Locale.ROOT));
        }
        return names;
    }

    static <T> T named(List<T> values, String name) {
        List<String> names = names(values);
        int index = names.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw unfit(name, "one of " + String.join(", ", names) + Suggestions.hint(name, names));
        }
        return values.get(index);
    }

    static long whole(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw unfit(text, "a whole number");
        }
    }

    static long within(long least, long most, String text) {
        long number = whole(text);
        if (number < least || number > most) {
            throw unfit(text, number < least ? least + " or more" : most + " or less");
        }
        return number;
    }

    static int count(String text) {
        return (int) within(0, Integer.MAX_VALUE, text);
    }

    public static double decimal(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw unfit(text, "a weight such as 1.5");
        }
    }

    static Duration time(String text) {
        Map<String, Double> nanos = Map.of("ms", 1e6, "", 1e9, "s", 1e9, "m", 6e10, "min", 6e10, "h", 3.6e12);
        return Duration.ofNanos(amount(text, nanos, "a time such as 500ms, 30s, 10m or 2h"));
    }

    static long bytes(String text) {
        Map<String, Double> bytes = Map.of(
                "", 1.0, "k", 0x1p10, "kb", 0x1p10, "m", 0x1p20, "mb", 0x1p20, "g", 0x1p30, "gb", 0x1p30, "t", 0x1p40,
                "tb", 0x1p40);
        return amount(text, bytes, "an amount such as 512m or 2g");
    }

    static Range range(String text) {
        Matcher ends = Pattern.compile("(\\d{1,9})(?:(?:\\.\\.|-)(\\d{1,9}))?").matcher(text.strip());
        if (ends.matches()) {
            int least = Integer.parseInt(ends.group(1));
            int most = ends.group(2) == null ? least : Integer.parseInt(ends.group(2));
            if (least <= most) {
                return new Range(least, most);
            }
        }
        throw unfit(text, "a number or a rising range such as 20..30");
    }

    static Share share(String text) {
        Matcher numbers = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text.strip());
        if (!numbers.matches()) {
            throw unfit(text, "a share such as 2/8");
        }
        return new Share(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    }

    static List<Move> order(String text) {
        String letters = text.toUpperCase(Locale.ROOT).replaceAll("[ ,]", "");
        if (!letters.matches("[UDLR]{4}") || letters.chars().distinct().count() < 4) {
            throw unfit(text, "each of the letters U, D, L and R once, as in LURD");
        }
        return IntStream.range(0, 4).mapToObj(Moves.parse(letters)::get).toList();
    }

    /** The text itself, because each record repeats it. */
    static String costs(String text) {
        Costs.parse(text);
        return text;
    }

    static String label(String text) {
        if (!text.strip().matches("[^\\s/]+")) {
            throw unfit(text, "one word or number");
        }
        return text.strip();
    }

    static File existingFile(String name) {
        if (!new File(name).exists()) {
            throw unfit(name, "a file or folder that exists");
        }
        return new File(name);
    }

    static File dotFile(String name) {
        String kind = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (name.contains(".") && kind.matches("svg|png|pdf|jpe?g|gif|webp|bmp|tiff?|e?ps")) {
            throw unfit(
                    name,
                    "a name for DOT text; use --tree tree.dot, and let Graphviz draw it: dot -T" + kind
                            + " tree.dot > tree." + kind);
        }
        return new File(name);
    }

    static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw unfit(name, "a character set that Java knows, such as utf-16le, windows-1252 or gbk");
        }
    }

    private static long amount(String text, Map<String, Double> units, String wanted) {
        Matcher parts = Pattern.compile(NUMBER_AND_UNIT).matcher(text.toLowerCase(Locale.ROOT));
        Double unit = parts.matches() ? units.get(parts.group(2)) : null;
        if (unit == null) {
            throw unfit(text, wanted);
        }
        return (long) (Double.parseDouble(parts.group(1)) * unit);
    }

    private static IllegalArgumentException unfit(String text, String wanted) {
        return new IllegalArgumentException(InputException.quote(text) + " is not " + wanted);
    }
}
