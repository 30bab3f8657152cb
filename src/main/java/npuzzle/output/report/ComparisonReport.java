package npuzzle.output.report;

import static npuzzle.output.Column.column;
import static npuzzle.output.Column.rounded;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import npuzzle.lab.Comparison.Configuration;
import npuzzle.lab.Comparison.Means;
import npuzzle.lab.Comparison.Row;
import npuzzle.lab.Comparison.Split;
import npuzzle.output.Column;
import npuzzle.output.Report;
import npuzzle.output.Sink;
import npuzzle.output.Text;
import npuzzle.output.TextTable;

/**
 * A comparison as records or as a table.
 *
 * @param costs whether moves differ in cost
 */
public record ComparisonReport(Split split, boolean costs) implements Report<Row> {
    @Override
    public List<Column<Row>> columns() {
        return List.of(
                column("id", Row::id),
                column("length", Row::length),
                column("algorithm", Row::configuration, Configuration::algorithm),
                column("heuristic", Row::configuration, Configuration::heuristic),
                column("weight", row -> rounded(row.configuration().weight(), 6)),
                column("puzzles", Row::puzzles),
                column("solved", Row::solved),
                column("limit", row -> row.puzzles() - row.solved()),
                column("compared", Row::means, Means::puzzles),
                column("mean_length", Row::means, means -> rounded(means.length(), 3)),
                column("share_shortest", Row::means, means -> rounded(means.shareShortest(), 4)),
                column("mean_expanded", Row::means, means -> rounded(means.expanded(), 3)),
                column("mean_generated", Row::means, means -> rounded(means.generated(), 3)),
                column("branching_factor", Row::means, means -> rounded(means.branching(), 3)),
                column("mean_seconds", Row::means, means -> rounded(means.seconds(), 6)),
                column(
                        "mean_max_frontier",
                        Row::means,
                        means -> means.maxFrontier().isEmpty()
                                ? null
                                : rounded(means.maxFrontier().getAsDouble(), 3)),
                column("mean_cost", Row::means, means -> costs ? rounded(means.cost(), 3) : null));
    }

    @Override
    public void text(List<Row> rows, Sink out) {
        List<String> header =
                new ArrayList<>(List.of(split == Split.BY_LENGTH ? "moves" : "puzzle", "search", "solved", "length"));
        header.addAll(costs ? List.of("cost", "cheapest") : List.of("shortest"));
        header.addAll(List.of("expanded", "generated", "frontier", "branching", "time"));
        int skipped = split == Split.NONE ? 1 : 0;
        List<List<String>> table = Stream.concat(
                        Stream.of(header), rows.stream().map(this::cells))
                .map(cells -> cells.subList(skipped, cells.size()))
                .toList();
        out.print(TextTable.of(table, 3 - skipped));
        if (rows.stream().anyMatch(row -> row.solved() < row.puzzles())) {
            out.print("\nMeans are over the puzzles that all solved, apart from searches that solved none.\n");
        }
    }

    private List<String> cells(Row row) {
        String group = row.id() != null ? row.id() : Objects.toString(row.length(), "?");
        String solved = row.solved() + "/" + row.puzzles() + (row.solved() < row.puzzles() ? " (limit)" : "");
        List<String> cells = new ArrayList<>(List.of(group, row.configuration().label(), solved));
        cells.addAll(row.means() == null ? Collections.nCopies(costs ? 8 : 7, "-") : cells(row.means()));
        return cells;
    }

    private List<String> cells(Means means) {
        OptionalDouble frontier = means.maxFrontier();
        List<String> cells = new ArrayList<>(List.of(
                String.format(Locale.ROOT, "%.1f", means.length()),
                (int) (100 * means.shareShortest() + 1e-9) + "%",
                Text.grouped(Math.round(means.expanded())),
                Text.grouped(Math.round(means.generated())),
                frontier.isPresent() ? Text.grouped(Math.round(frontier.getAsDouble())) : "-",
                String.format(Locale.ROOT, "%.2f", means.branching()),
                means.seconds() < 1e-3
                        ? String.format(Locale.ROOT, "%.3f ms", 1e3 * means.seconds())
                        : Text.time(Duration.ofNanos(Math.round(1e9 * means.seconds())))));
        if (costs) {
            cells.add(1, String.format(Locale.ROOT, "%.1f", means.cost()));
        }
        return cells;
    }
}
