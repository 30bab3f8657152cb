package npuzzle.output;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import npuzzle.lab.Comparison;

/** A comparison as records or as a table. */
public final class ComparisonReport {
    /** The keys, in order. {@code id} and {@code length} are for split rows. */
    public static final List<String> COLUMNS = List.of(
            "id",
            "length",
            "algorithm",
            "heuristic",
            "weight",
            "puzzles",
            "solved",
            "limit",
            "compared",
            "mean_length",
            "share_shortest",
            "mean_expanded",
            "mean_generated",
            "branching_factor",
            "mean_seconds",
            "mean_max_frontier");

    private ComparisonReport() {}

    public static Report report(Comparison.Standing standing) {
        Comparison.Contender contender = standing.contender();
        Report report = new Report()
                .put(standing.group() instanceof Integer ? "length" : "id", standing.group())
                .put("algorithm", contender.algorithm())
                .put("heuristic", contender.heuristic())
                .put("weight", contender.weight(), 6)
                .put("puzzles", standing.puzzles())
                .put("solved", standing.solved())
                .put("limit", standing.puzzles() - standing.solved());
        Comparison.Means means = standing.means();
        if (means == null) {
            return report;
        }
        report.put("compared", means.puzzles())
                .put("mean_length", means.length(), 3)
                .put("share_shortest", means.shareShortest(), 4)
                .put("mean_expanded", means.expanded(), 3)
                .put("mean_generated", means.generated(), 3)
                .put("branching_factor", means.branching(), 3)
                .put("mean_seconds", means.seconds(), 6);
        means.maxFrontier().ifPresent(mean -> report.put("mean_max_frontier", mean, 3));
        return report;
    }

    public static String table(List<Comparison.Standing> standings) {
        Object group = standings.get(0).group();
        List<String> header = List.of(
                group instanceof Integer ? "moves" : "puzzle",
                "contender",
                "solved",
                "length",
                "shortest",
                "expanded",
                "generated",
                "frontier",
                "branching",
                "time");
        int skipped = group == null ? 1 : 0;
        List<List<String>> rows = Stream.concat(
                        Stream.of(header), standings.stream().map(ComparisonReport::row))
                .map(row -> row.subList(skipped, row.size()))
                .toList();
        boolean limited = standings.stream().anyMatch(standing -> standing.solved() < standing.puzzles());
        return TextTable.of(rows, 3 - skipped)
                + (limited
                        ? "\nMeans are over the puzzles that all solved, leaving aside contenders that solved none.\n"
                        : "");
    }

    private static List<String> row(Comparison.Standing standing) {
        String solved = standing.solved() + "/" + standing.puzzles()
                + (standing.solved() < standing.puzzles() ? " (limit)" : "");
        List<String> row = new ArrayList<>(
                List.of(String.valueOf(standing.group()), standing.contender().label(), solved));
        Comparison.Means means = standing.means();
        row.addAll(
                means == null
                        ? Collections.nCopies(7, "-")
                        : List.of(
                                String.format(Locale.ROOT, "%.1f", means.length()),
                                (int) (100 * means.shareShortest() + 1e-9) + "%",
                                Words.grouped(Math.round(means.expanded())),
                                Words.grouped(Math.round(means.generated())),
                                means.maxFrontier().isPresent()
                                        ? Words.grouped(
                                                Math.round(means.maxFrontier().getAsDouble()))
                                        : "-",
                                String.format(Locale.ROOT, "%.2f", means.branching()),
                                Words.time(Duration.ofNanos(Math.round(1e9 * means.seconds())))));
        return row;
    }
}
