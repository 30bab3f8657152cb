package npuzzle.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import npuzzle.board.Board;
import npuzzle.board.Moves;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.lab.Generator;
import npuzzle.output.Format;
import npuzzle.output.Records;
import npuzzle.output.Report;
import npuzzle.output.Worksheet;
import npuzzle.solver.Settings;
import npuzzle.solver.Solver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        header = "Make random boards, one a line. The default is one solvable 3x3.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle generate --size 4x4 --count 100 --seed 1",
            "  npuzzle generate --distance 20..25 --count 10 --unique -f csv"
        })
final class GenerateCommand extends Job {
    private static final List<String> COLUMNS = List.of("id", "size", "start", "goal", "length", "moves");
    private static final int SEEDS_FOR_SHEETS = 1_000_000;

    @Mixin
    GoalOptions target = new GoalOptions();

    @Option(
            names = {"-n", "--count"},
            paramLabel = "N",
            order = 3,
            description = "How many boards.")
    long count = 1;

    @Option(names = "--seed", paramLabel = "S", order = 4, description = "The same seed gives the same boards.")
    @Nullable
    Long seed;

    @Option(names = "--unique", order = 5, description = "No board twice.")
    boolean unique;

    @Option(
            names = "--distance",
            paramLabel = "D",
            order = 6,
            description = "The shortest path's length, or a range such as 20..30.")
    Converters.@Nullable Range distance;

    @Option(names = "--scramble", paramLabel = "N", order = 7, description = "N random moves from the goal.")
    @Nullable
    Integer scramble;

    @Option(names = "--unsolvable", order = 8, description = "Boards that cannot reach the goal.")
    boolean unsolvable;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "F",
            order = 9,
            description = "text (default), json, csv, or svg for a sheet to print.")
    Format format = Format.TEXT;

    @Option(names = "--no-cache", order = 10, description = "Read and write no table files.")
    boolean noCache;

    private long made;

    @Override
    Exit run(Terminal terminal) {
        requireFormat(format, Format.TEXT, Format.JSON, Format.CSV, Format.SVG);
        require(count >= 0, "--count cannot be negative");
        require(scramble == null || scramble >= 0, "--scramble cannot be negative");
        require(
                Collections.frequency(List.of(distance != null, scramble != null, unsolvable), true) <= 1,
                "choose one of --distance, --scramble and --unsolvable");
        Board goal = target.board(new Size(3, 3), terminal.err());
        Records records = new Records(format, COLUMNS);
        try (Progress progress = new Progress(terminal.err())) {
            if (format == Format.SVG) {
                terminal.out().print(sheet(goal, terminal, progress));
                return Exit.YES;
            }
            supply(goal, terminal, progress).take(count, unique, next -> {
                String header = made++ == 0 ? records.header() : "";
                terminal.out()
                        .print(records.wanted() ? header + records.line(report(next, goal)) : next.board() + "\n");
                if (distance != null) {
                    terminal.out().flush();
                }
            });
        }
        return Exit.YES;
    }

    /** A sheet always has a seed, so that its key can be made later. */
    private String sheet(Board goal, Terminal terminal, Progress progress) {
        int most = Worksheet.MAX_CELLS / goal.size().cells();
        require(count <= most, "a sheet holds at most " + most + " boards of this size; lower --count");
        long printed = seed != null ? seed : new Random().nextInt(SEEDS_FOR_SHEETS);
        seed = printed;
        List<Board> boards = new ArrayList<>();
        supply(goal, terminal, progress).take(count, unique, next -> boards.add(next.board()));
        return Worksheet.of(boards, goal, printed);
    }

    private Generator.Supply supply(Board goal, Terminal terminal, Progress progress) {
        Generator generator = new Generator(goal, seed == null ? new Random() : RandomBoards.seeded(seed));
        if (distance == null) {
            return scramble != null ? generator.scrambled(scramble) : generator.uniform(!unsolvable);
        }
        Settings exact =
                terminal.settings(noCache).optimal(true).listener(progress).build();
        return generator.atDistance(distance.least(), distance.most(), new Solver(exact));
    }

    private Report report(Generator.Made next, Board goal) {
        Moves path = next.path();
        return new Report()
                .put("id", Long.toString(made))
                .put("size", goal.size())
                .put("start", next.board())
                .put("goal", goal)
                .put("length", path == null ? null : path.length())
                .put("moves", path);
    }
}
