package npuzzle.cli;

import java.util.ArrayList;
import java.util.List;
import npuzzle.heuristic.Heuristics;
import npuzzle.input.InputException;
import npuzzle.input.Task;
import npuzzle.lab.Comparison;
import npuzzle.machine.BadRequest;
import npuzzle.output.ComparisonReport;
import npuzzle.output.Format;
import npuzzle.output.PlotSvg;
import npuzzle.output.Records;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "compare",
        header = "Run algorithms and heuristics side by side on the same puzzles.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle compare 867254301",
            "  npuzzle compare boards.txt --with astar:manhattan --with astar:manhattan:1.5",
            "  npuzzle compare boards.txt --with bfs,ids,astar --plot time > plot.svg"
        })
final class CompareCommand extends Job {
    /** With no limit, the weak heuristics of the usual line-up would fill the memory on each 15-puzzle. */
    private static final long USUAL_MAX_NODES = 10_000_000;

    @Mixin
    InputOptions input = new InputOptions();

    @Option(names = "--pairs", order = Usage.INPUT + 4, description = "Read the boards as start, goal, start, goal.")
    boolean pairs;

    @Option(
            names = "--with",
            paramLabel = "A[:H[:W]]",
            split = ",",
            order = 3,
            description =
                    "A contender: algorithm, heuristic, weight. Default: A* with zero, misplaced, manhattan and linear-conflict.")
    List<String> with = new ArrayList<>();

    @Option(names = "--by-length", order = 4, description = "Split the rows by shortest length.")
    boolean byLength;

    @Option(names = "--per-puzzle", order = 5, description = "Split the rows by puzzle.")
    boolean perPuzzle;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = Usage.OUTPUT,
            description = "text (default), json, csv, or with --by-length svg.")
    Format format = Format.TEXT;

    @Option(
            names = "--plot",
            paramLabel = "M",
            order = 7,
            description = "Plot expanded, generated, frontier or time against length, as SVG.")
    PlotSvg.@Nullable Measure plot;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    PluginOptions plugins = new PluginOptions();

    @Override
    Exit run(Terminal terminal) {
        requireFormat(format, Format.TEXT, Format.JSON, Format.CSV, Format.SVG);
        if (plot != null) {
            require(
                    !perPuzzle && (format == Format.TEXT || format == Format.SVG),
                    "--plot draws SVG by length, and cannot go with --per-puzzle or another --format");
            format = Format.SVG;
            byLength = true;
        }
        require(!(byLength && perPuzzle), "choose one of --by-length and --per-puzzle");
        require(format != Format.SVG || byLength, "--format svg plots against length: add --by-length");
        Comparison comparison;
        try (Progress progress = new Progress(terminal.err())) {
            Solver referee = new Solver(
                    limits.settings(terminal, progress).maxNodes(Long.MAX_VALUE).build());
            comparison = new Comparison(contenders(terminal, progress), referee);
            List<Task.Valid> puzzles = solvablePuzzles(terminal);
            progress.total(puzzles.size());
            for (Task.Valid task : puzzles) {
                comparison.add(task.id(), task.puzzle());
                progress.count(1);
            }
        }
        show(
                byLength ? comparison.byLength() : perPuzzle ? comparison.perPuzzle() : comparison.overall(),
                terminal.out());
        return Exit.YES;
    }

    private List<Comparison.Contender> contenders(Terminal terminal, Progress progress) {
        if (with.isEmpty()) {
            Heuristics.ALL.forEach(heuristic -> with.add("astar:" + heuristic.name()));
            limits.nodes = limits.time == null && limits.nodes == Long.MAX_VALUE ? USUAL_MAX_NODES : limits.nodes;
        }
        return with.stream()
                .map(words ->
                        contender(words, limits.settings(terminal, progress).threads(1)))
                .toList();
    }

    /** A heuristic alone stands for the algorithm that it would run under in {@code solve}. */
    private Comparison.Contender contender(String words, Settings.Builder builder) {
        List<String> parts = new ArrayList<>(List.of(words.split(":", -1)));
        if (parts.size() == 1 && !meansAnAlgorithm(words)) {
            parts.add(0, Algorithm.AUTO.toString());
        }
        try {
            require(parts.size() <= 3, "write ALGORITHM:HEURISTIC:WEIGHT");
            builder.algorithm(Converters.algorithm(parts.get(0)));
            plugins.choose(parts.size() > 1 ? parts.get(1) : "auto", builder);
            double weight = parts.size() > 2 ? Double.parseDouble(parts.get(2)) : 1;
            Settings settings = (parts.size() > 2 ? builder.weight(weight) : builder).build();
            return new Comparison.Contender(
                    settings.algorithm(), settings.heuristicName(), weight, new Solver(settings));
        } catch (BadRequest | NumberFormatException | TypeConversionException e) {
            throw BadRequest.verbatim("--with " + words + ": "
                    + (e instanceof NumberFormatException ? "the weight is no number" : e.getMessage()));
        }
    }

    /** A word that only resembles an algorithm's name counts too, so that the error says which. */
    private boolean meansAnAlgorithm(String word) {
        try {
            Converters.algorithm(word);
            return true;
        } catch (TypeConversionException unknown) {
            return !plugins.knows(word)
                    && !Nearest.hint(word, List.of(Algorithm.values())).isEmpty();
        }
    }

    private List<Task.Valid> solvablePuzzles(Terminal terminal) {
        List<Task.Valid> puzzles = new ArrayList<>();
        input.each(terminal, pairs, task -> {
            if (!(task instanceof Task.Valid valid)) {
                throw new InputException(((Task.Invalid) task).message());
            } else if (valid.puzzle().solvable()) {
                puzzles.add(valid);
            } else {
                terminal.err().note("puzzle " + task.id() + " is unsolvable, and is left out");
            }
        });
        require(!puzzles.isEmpty(), "there is no solvable puzzle to compare on; npuzzle check says why");
        return puzzles;
    }

    private void show(List<Comparison.Standing> standings, Output out) {
        Records records = new Records(format, ComparisonReport.COLUMNS);
        if (records.wanted()) {
            out.print(records.header());
            standings.forEach(standing -> out.print(records.line(ComparisonReport.report(standing))));
        } else {
            out.print(
                    format == Format.SVG
                            ? PlotSvg.of(standings, plot == null ? PlotSvg.Measure.EXPANDED : plot)
                            : ComparisonReport.table(standings));
        }
    }
}
