package npuzzle.output.picture;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import npuzzle.lab.Comparison;
import npuzzle.output.Text;

/** A mean against path length, on a log scale, with a line for each configuration. */
public final class PlotSvg {
    private static final int LEFT = 90;
    private static final int RIGHT = 610;
    private static final int TOP = 44;
    private static final int BOTTOM = 404;

    /** Okabe and Ito's, which colour-blind readers can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    /** What the height of a point shows. */
    public enum Measure {
        EXPANDED("Mean nodes expanded"),
        GENERATED("Mean nodes generated"),
        FRONTIER("Mean size of the largest frontier"),
        TIME("Mean time");

        private final String title;

        Measure(String title) {
            this.title = title;
        }

        /** In nodes or microseconds. */
        private OptionalDouble of(Comparison.Means means) {
            return switch (this) {
                case EXPANDED -> OptionalDouble.of(means.expanded());
                case GENERATED -> OptionalDouble.of(means.generated());
                case FRONTIER -> means.maxFrontier();
                case TIME -> OptionalDouble.of(1e6 * means.seconds());
            };
        }

        private String tick(int decade) {
            int thousands = this == TIME ? Math.min(decade / 3, 2) : 0;
            return Text.grouped(Math.round(Math.pow(10, decade - 3 * thousands)))
                    + (this == TIME ? List.of(" µs", " ms", " s").get(thousands) : "");
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Point(int length, double decades) {}

    private final Map<String, List<Point>> lines = new LinkedHashMap<>();
    private final Set<String> solvedAny = new HashSet<>();
    private final Measure measure;
    private final int lengthStep;
    private final int shortest;
    private final int longest;
    private final int lowestDecade;
    private final int highestDecade;

    private PlotSvg(List<Comparison.Row> byLength, Measure measure) {
        this.measure = measure;
        for (Comparison.Row row : byLength) {
            List<Point> line = lines.computeIfAbsent(row.configuration().label(), unused -> new ArrayList<>());
            Comparison.Means means = row.means();
            Integer length = row.length();
            if (means != null && length != null) {
                solvedAny.add(row.configuration().label());
                measure.of(means).ifPresent(mean -> line.add(new Point(length, Math.log10(Math.max(1, mean)))));
            }
        }
        List<Point> points = lines.values().stream().flatMap(List::stream).toList();
        shortest = points.stream().mapToInt(Point::length).min().orElse(0);
        longest = Math.max(
                shortest + 1, points.stream().mapToInt(Point::length).max().orElse(0));
        lengthStep = (longest - shortest) / 12 + 1;
        lowestDecade = (int) points.stream().mapToDouble(Point::decades).min().orElse(0);
        highestDecade = (int) points.stream().mapToDouble(Point::decades).max().orElse(0) + 1;
    }

    public static String of(List<Comparison.Row> byLength, Measure measure) {
        return new PlotSvg(byLength, measure).draw();
    }

    private String draw() {
        Svg svg = new Svg(RIGHT + 260, Math.max(BOTTOM + 56, TOP + 22 * lines.size()));
        svg.text(measure.title + " (log scale)", LEFT, 24, 15, "start");
        svg.text("shortest path length", (LEFT + RIGHT) / 2, BOTTOM + 42, 13, "middle");
        for (int decade = lowestDecade; decade <= highestDecade; decade++) {
            svg.shape(
                    "line",
                    "x1",
                    LEFT,
                    "x2",
                    RIGHT,
                    "y1",
                    y(decade),
                    "y2",
                    y(decade),
                    "stroke",
                    decade == lowestDecade ? "#495057" : "#dee2e6");
            svg.text(measure.tick(decade), LEFT - 8, y(decade) + 4, 12, "end");
        }
        for (int length = shortest; length <= longest; length += lengthStep) {
            svg.shape("line", "x1", x(length), "x2", x(length), "y1", BOTTOM, "y2", BOTTOM + 5, "stroke", "#495057");
            svg.text(Integer.toString(length), x(length), BOTTOM + 20, 12, "middle");
        }
        int index = 0;
        for (Map.Entry<String, List<Point>> line : lines.entrySet()) {
            String colour = COLOURS.get(index % COLOURS.size());
            String points = line.getValue().stream()
                    .map(point -> x(point.length()) + "," + y(point.decades()))
                    .collect(Collectors.joining(" "));
            svg.shape("polyline", "points", points, "fill", "none", "stroke", colour, "stroke-width", 2);
            line.getValue()
                    .forEach(point -> svg.shape(
                            "circle", "cx", x(point.length()), "cy", y(point.decades()), "r", 3, "fill", colour));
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

    private long y(double decade) {
        return Math.round(BOTTOM - (BOTTOM - TOP) * (decade - lowestDecade) / (highestDecade - lowestDecade));
    }
}
