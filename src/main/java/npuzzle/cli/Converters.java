package npuzzle.cli;

import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.board.Metric;
import npuzzle.board.Size;
import npuzzle.input.InputException;
import npuzzle.notation.Notation;
import npuzzle.output.Format;
import npuzzle.output.PlotSvg;
import npuzzle.solver.Algorithm;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Converters {
    private static final String NUMBER_AND_UNIT = "\\s*(\\d+(?:\\.\\d*)?|\\.\\d+)\\s*([a-z]*)\\s*";

    /** An amount of memory. */
    record Bytes(long count) {}

    /** The whole numbers from one to another, with both. */
    record Range(int least, int most) {}

    private Converters() {}

    static CommandLine register(CommandLine parser) {
        register(parser, Size.class, Converters::size);
        register(parser, Duration.class, Converters::time);
        register(parser, Bytes.class, Converters::bytes);
        register(parser, Range.class, Converters::range);
        register(parser, Format.class, text -> named(Format.values(), text));
        register(parser, Notation.class, text -> named(Notation.values(), text));
        register(parser, PlotSvg.Measure.class, text -> named(PlotSvg.Measure.values(), text));
        register(parser, Metric.class, text -> named(Metric.values(), text));
        register(parser, Algorithm.class, Converters::algorithm);
        return parser;
    }

    /** A lambda of picocli's interface would keep all its converters out of Java 17's class archive, and slow each start. */
    @SuppressWarnings("UnnecessaryAnonymousClass")
    private static <T> void register(CommandLine parser, Class<T> type, Function<String, T> reader) {
        parser.registerConverter(type, new CommandLine.ITypeConverter<T>() {
            @Override
            public T convert(String text) {
                return reader.apply(text);
            }
        });
    }

    static Algorithm algorithm(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "a*" -> Algorithm.ASTAR;
            case "ida*" -> Algorithm.IDASTAR;
            case "iddfs" -> Algorithm.IDS;
            default -> named(Algorithm.values(), name);
        };
    }

    static <T> T named(T[] choices, String name) {
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(name)) {
                return choice;
            }
        }
        throw new TypeConversionException(InputException.quote(name) + " is none of " + Arrays.toString(choices)
                + Nearest.hint(name, Arrays.asList(choices)));
    }

    private static Size size(String text) {
        try {
            return Size.parse(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    private static Duration time(String text) {
        Map<String, Double> nanos = Map.of("ms", 1e6, "", 1e9, "s", 1e9, "m", 6e10, "min", 6e10, "h", 3.6e12);
        return Duration.ofNanos(amount(text, nanos, "a time such as 500ms, 30s, 10m or 2h"));
    }

    private static Bytes bytes(String text) {
        Map<String, Double> bytes = Map.of(
                "", 1.0, "k", 0x1p10, "kb", 0x1p10, "m", 0x1p20, "mb", 0x1p20, "g", 0x1p30, "gb", 0x1p30, "t", 0x1p40,
                "tb", 0x1p40);
        return new Bytes(amount(text, bytes, "an amount such as 512m or 2g"));
    }

    private static long amount(String text, Map<String, Double> units, String wanted) {
        Matcher parts = Pattern.compile(NUMBER_AND_UNIT).matcher(text.toLowerCase(Locale.ROOT));
        Double unit = parts.matches() ? units.get(parts.group(2)) : null;
        if (unit == null) {
            throw new TypeConversionException(InputException.quote(text) + " is not " + wanted);
        }
        return (long) (Double.parseDouble(parts.group(1)) * unit);
    }

    private static Range range(String text) {
        Matcher ends = Pattern.compile("(\\d{1,9})(?:(?:\\.\\.|-)(\\d{1,9}))?").matcher(text.strip());
        if (ends.matches()) {
            int least = Integer.parseInt(ends.group(1));
            int most = ends.group(2) == null ? least : Integer.parseInt(ends.group(2));
            if (least <= most) {
                return new Range(least, most);
            }
        }
        throw new TypeConversionException(
                InputException.quote(text) + " is not a number or a rising range such as 20..30");
    }
}
