package npuzzle.output.picture;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import npuzzle.lab.Comparison;
import npuzzle.output.Text;

/** A mean on a log scale, or the share solved, against path length, with a line for each configuration. */
public final class PlotSvg {
    private static final int LEFT = 90;
    private static final int RIGHT = 610;
    private static final int TOP = 44;
    private static final int BOTTOM = 404;
    private static final int QUARTERS = 4;

    /** Okabe and Ito's, which colour-blind readers can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    /** What the height of a point shows. */
    public enum Measure {
        EXPANDED("Mean nodes expanded"),
        GENERATED("Mean nodes generated"),
        FRONTIER("Mean size of the largest frontier"),
        TIME("Mean time"),
        SOLVED("Share of puzzles solved");

        private final String title;

        Measure(String title) {
            this.title = title;
        }

        /** Counted in grid lines, which mark the quarters of a share, or the decades of nodes or microseconds. */
        private OptionalDouble level(Comparison.Row row) {
            Optional<Comparison.Means> means = Optional.ofNullable(row.means());
            return switch (this) {
                case EXPANDED -> decades(means.map(Comparison.Means::expanded));
                case GENERATED -> decades(means.map(Comparison.Means::generated));
                case FRONTIER ->
                    decades(means.flatMap(
                            all -> all.maxFrontier().stream().boxed().findAny()));
                case TIME -> decades(means.map(all -> 1e6 * all.seconds()));
                case SOLVED -> OptionalDouble.of((double) QUARTERS * row.solved() / row.puzzles());
            };
        }

        private static OptionalDouble decades(Optional<Double> mean) {
            return mean.stream()
                    .mapToDouble(value -> Math.log10(Math.max(1, value)))
                    .findAny();
        }

        private String tick(int level) {
            if (this == SOLVED) {
                return 100 * level / QUARTERS + "%";
            }
            int thousands = this == TIME ? Math.min(level / 3, 2) : 0;
            return Text.grouped(Math.round(Math.pow(10, level - 3 * thousands)))
                    + (this == TIME ? List.of(" µs", " ms", " s").get(thousands) : "");
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Point(int length, double level) {}

    private final Map<String, List<Point>> lines = new LinkedHashMap<>();
    private final Set<String> solvedAny = new HashSet<>();
    private final Measure measure;
    private final int lengthStep;
    private final int shortest;
    private final int longest;
    private final int lowestLevel;
    private final int highestLevel;

    private PlotSvg(List<Comparison.Row> byLength, Measure measure) {
        this.measure = measure;
        for (Comparison.Row row : byLength) {
            List<Point> line = lines.computeIfAbsent(row.configuration().label(), unused -> new ArrayList<>());
            Integer length = row.length();
            if (length != null) {
                measure.level(row).ifPresent(level -> line.add(new Point(length, level)));
            }
            if (row.means() != null) {
                solvedAny.add(row.configuration().label());
            }
        }
        List<Point> points = lines.values().stream().flatMap(List::stream).toList();
        shortest = points.stream().mapToInt(Point::length).min().orElse(0);
        longest = Math.max(
                shortest + 1, points.stream().mapToInt(Point::length).max().orElse(0));
        lengthStep = (longest - shortest) / 12 + 1;
        boolean share = measure == Measure.SOLVED;
        lowestLevel = share
                ? 0
                : (int) points.stream().mapToDouble(Point::level).min().orElse(0);
        highestLevel = share
                ? QUARTERS
                : (int) points.stream().mapToDouble(Point::level).max().orElse(0) + 1;
    }

    public static String of(List<Comparison.Row> byLength, Measure measure) {
        return new PlotSvg(byLength, measure).draw();
    }

    private String draw() {
        Svg svg = new Svg(RIGHT + 260, Math.max(BOTTOM + 56, TOP + 22 * lines.size()));
        svg.text(measure.title + (measure == Measure.SOLVED ? "" : " (log scale)"), LEFT, 24, 15, "start");
        svg.text("shortest path length", (LEFT + RIGHT) / 2, BOTTOM + 42, 13, "middle");
        for (int level = lowestLevel; level <= highestLevel; level++) {
            svg.shape(
                    "line",
                    "x1",
                    LEFT,
                    "x2",
                    RIGHT,
                    "y1",
                    y(level),
                    "y2",
                    y(level),
                    "stroke",
                    level == lowestLevel ? "#495057" : "#dee2e6");
            svg.text(measure.tick(level), LEFT - 8, y(level) + 4, 12, "end");
        }
        for (int length = shortest; length <= longest; length += lengthStep) {
            svg.shape("line", "x1", x(length), "x2", x(length), "y1", BOTTOM, "y2", BOTTOM + 5, "stroke", "#495057");
            svg.text(Integer.toString(length), x(length), BOTTOM + 20, 12, "middle");
        }
        int index = 0;
        for (Map.Entry<String, List<Point>> line : lines.entrySet()) {
            String colour = COLOURS.get(index % COLOURS.size());
            String points = line.getValue().stream()
                    .map(point -> x(point.length()) + "," + y(point.level()))
                    .collect(Collectors.joining(" "));
            svg.shape("polyline", "points", points, "fill", "none", "stroke", colour, "stroke-width", 2);
            line.getValue()
                    .forEach(point -> svg.shape(
                            "circle", "cx", x(point.length()), "cy", y(point.level()), "r", 3, "fill", colour));
            int y = TOP + 22 * index++;
            svg.shape("circle", "cx", RIGHT + 24, "cy", y, "r", 5, "fill", colour);
            String lacking = solvedAny.contains(line.getKey()) ? " (no frontier)" : " (limit)";
            svg.text(line.getKey() + (line.getValue().isEmpty() ? lacking : ""), RIGHT + 36, y + 4, 13, "start");
        }
        return svg.finish();
    }

    private long x(int length) {
        return LEFT + (long) (RIGHT - LEFT) * (length - shortest) / (longest - shortest);
    }

    private long y(double level) {
        return Math.round(BOTTOM - (BOTTOM - TOP) * (level - lowestLevel) / (highestLevel - lowestLevel));
    }
}
