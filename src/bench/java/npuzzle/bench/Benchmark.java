package npuzzle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import npuzzle.board.Board;
import npuzzle.heuristic.Heuristics;
import npuzzle.pattern.TableFiles;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times the launcher on a board file, in turn with a release, a peer and a bare JVM, and prints medians and ratios. */
@Command(
        name = "src/bench/run",
        sortOptions = false,
        mixinStandardHelpOptions = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  src/bench/run random15.tsv -- --time-limit 100ms --no-cache",
            "  src/bench/run korf100.tsv --ids 12,19 --release ../old/npuzzle -- -H manhattan",
            "  src/bench/run multi15.tsv -- --metric multi -j 1",
            "  src/bench/run random24.tsv --each -- --goal first-row",
            "  src/bench/run random8.tsv --verify 10000"
        })
public final class Benchmark implements Callable<Integer> {
    private static final int BARE_STARTS = 9;
    private static final String CHECKOUT = "./npuzzle";

    /** One launcher's work on all the boards, with the time of each process. */
    private record Pass(List<Double> seconds, Table results, long peakBytes) {
        double process() {
            return seconds.stream().mapToDouble(Double::doubleValue).sum();
        }

        double search() {
            return results.column("seconds").getSum();
        }
    }

    @Parameters(
            index = "0",
            paramLabel = "BOARDS",
            description =
                    "A .tsv or .csv with a header: board or start, and perhaps id, goal, and shortest or reference.")
    Path file;

    @Parameters(index = "1..*", paramLabel = "OPTION", description = "After --, options for npuzzle.")
    List<String> options = new ArrayList<>();

    @Option(names = "--ids", split = ",", description = "Only these boards.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--first", description = "Only the first so many boards.")
    int first = Integer.MAX_VALUE;

    @Option(names = "--runs", description = "How often to repeat it all. Default: 3.")
    int runs = 3;

    @Option(names = "--each", description = "One solve process a board, in place of one batch.")
    boolean each;

    @Option(names = "--cold", description = "Give each process an empty table cache.")
    boolean cold;

    @Option(names = "--moves", description = "Time --format moves, which leaves no node counts to report.")
    boolean movesOnly;

    @Option(names = "--verify", paramLabel = "N", description = "Also time verify on N of the answers, and on 10 N.")
    int answers;

    @Option(names = "--release", description = "Another version's launcher, to be run in turn with the same options.")
    String release;

    @Option(
            names = "--peer",
            description = "A shell command that solves the boards on its stdin, each a line of tiles.")
    String peer;

    @Option(
            names = "--peer-seconds",
            description =
                    "A regular expression that captures each search time in the peer's output. Default: its whole process is timed.")
    Pattern peerSeconds;

    /** Each figure's value in every run. */
    private final Map<String, List<Double>> figures = new LinkedHashMap<>();

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Table boards = new Table(
                Table.parse(Files.readString(file), file.toString().endsWith(".csv") ? ',' : '\t').rows().stream()
                        .filter(row -> ids.isEmpty() || ids.contains(row.get("id")))
                        .limit(first)
                        .toList());
        for (int run = 0; run < runs; run++) {
            double bare = bareStart();
            note("bare JVM start, s", bare);
            Pass ours = pass(CHECKOUT, boards);
            note("process (median), s", median(ours.seconds()));
            note("process / bare start", median(ours.seconds()) / bare);
            note("process a board / bare start", ours.process() / boards.rows().size() / bare);
            if (each) {
                note("slowest process / bare start", Collections.max(ours.seconds()) / bare);
            }
            note("peak memory, MB", (double) ours.peakBytes() / 1e6);
            if (!movesOnly) {
                noteResults(boards, ours.results(), ours.peakBytes());
            }
            if (answers > 0) {
                noteVerify(ours.results());
            }
            if (release != null) {
                noteRelease(ours, pass(release, boards));
            }
            if (peer != null) {
                notePeer(boards, ours.process(), ours.search());
            }
        }
        System.out.println(boards.rows().size() + " boards, " + runs + " runs: median (least to most)");
        figures.forEach((name, values) -> System.out.printf(
                Locale.ROOT,
                "%-34s %,16.4f  (%,.4f to %,.4f)%n",
                name,
                median(values),
                Collections.min(values),
                Collections.max(values)));
        return 0;
    }

    private Pass pass(String launcher, Table boards) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        List<Map<String, String>> records = new ArrayList<>();
        long peak = 0;
        for (Table part : each
                ? boards.rows().stream().map(row -> new Table(List.of(row))).toList()
                : List.of(boards)) {
            Timed timed = npuzzle(
                    launcher,
                    part.lines(row -> start(row) + (row.containsKey("goal") ? " to " + row.get("goal") : "")));
            records.addAll(
                    movesOnly ? List.of() : Table.parse(timed.output(), ',').rows());
            seconds.add(timed.seconds());
            peak = Math.max(peak, timed.peakBytes());
        }
        return new Pass(seconds, new Table(records), peak);
    }

    private void noteVerify(Table results) throws IOException, InterruptedException {
        Timed few = verify(results, answers);
        Timed many = verify(results, 10 * answers);
        note("verify N, s", few.seconds());
        note("verify N, MB", (double) few.peakBytes() / 1e6);
        note("verify 10 N / N, time", many.seconds() / few.seconds());
        note("verify 10 N / N, peak memory", (double) many.peakBytes() / few.peakBytes());
    }

    /** The results are repeated until there are enough. */
    private static Timed verify(Table results, int count) throws IOException, InterruptedException {
        StringBuilder table = new StringBuilder("id,start,goal,moves\n");
        for (int i = 0; i < count; i++) {
            Map<String, String> row = results.rows().get(i % results.rows().size());
            table.append(String.join(",", "a" + i, row.get("start"), row.get("goal"), row.get("moves")) + "\n");
        }
        return Timed.run(List.of(CHECKOUT, "verify", "--format", "csv"), table.toString(), Map.of());
    }

    private void noteRelease(Pass ours, Pass theirs) {
        note("release's process (median), s", median(theirs.seconds()));
        note("release's peak memory, MB", (double) theirs.peakBytes() / 1e6);
        note("process / release's", ours.process() / theirs.process());
        note("peak memory / release's", (double) ours.peakBytes() / theirs.peakBytes());
        if (!movesOnly) {
            DoubleSummaryStatistics lengths = theirs.results().column("length");
            note("search / release's", ours.search() / theirs.search());
            note("release's solved", (double) lengths.getCount());
            note("release's mean length", lengths.getAverage());
            if (ours.results().column("cost").getCount() > 0) {
                note("mean cost", ours.results().column("cost").getAverage());
                note("release's mean cost", theirs.results().column("cost").getAverage());
            }
        }
    }

    private void noteResults(Table boards, Table results, long peak) throws IOException, InterruptedException {
        for (int i = 0; i < boards.rows().size(); i++) {
            Map<String, String> result = results.rows().get(i);
            String shortest = boards.rows().get(i).get("shortest");
            if (shortest != null && result.get("optimal").equals("true") && !shortest.equals(result.get("length"))) {
                throw new IllegalStateException("the shortest length is " + shortest + ", but npuzzle gave " + result);
            }
        }
        DoubleSummaryStatistics lengths = results.column("length");
        note("solved", (double) lengths.getCount());
        note("search, s", results.column("seconds").getSum());
        note("expanded a board", results.column("expanded").getAverage());
        note("generated a board", results.column("generated").getAverage());
        note("mean length", lengths.getAverage());
        if (results.rows().stream().noneMatch(result -> result.get("goal").contains("*"))) {
            note(
                    "length / Manhattan distance",
                    lengths.getAverage()
                            / results.rows().stream()
                                    .mapToInt(Benchmark::manhattan)
                                    .average()
                                    .orElseThrow());
        }
        for (String known : List.of("shortest", "reference")) {
            if (boards.column(known).getCount() == lengths.getCount()) {
                note(
                        "length / " + known,
                        lengths.getAverage() / boards.column(known).getAverage());
            }
        }
        if (results.column("stored").getCount() > 0) {
            long idle = npuzzle(CHECKOUT, "867254301\n").peakBytes();
            note(
                    "bytes a stored node",
                    (double) (peak - idle) / results.column("stored").getMax());
        }
    }

    private void notePeer(Table boards, double process, double search) throws IOException, InterruptedException {
        Timed timed = Timed.run(
                List.of("sh", "-c", peer), boards.lines(row -> start(row).replace('/', ' ')), Map.of());
        note("peer's process, s", timed.seconds());
        note("peer's process / ours", timed.seconds() / process);
        if (peerSeconds != null) {
            double reported = peerSeconds
                    .matcher(timed.output())
                    .results()
                    .mapToDouble(time -> Double.parseDouble(time.group(1)))
                    .sum();
            note("peer's search, s", reported);
            note("peer's search / ours", reported / search);
        }
    }

    private Timed npuzzle(String launcher, String input) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(launcher, each ? "solve" : "batch", "--format", movesOnly ? "moves" : "csv"));
        command.addAll(options);
        if (!cold) {
            return Timed.run(command, input, Map.of());
        }
        Path cache = Files.createTempDirectory("npuzzle");
        try {
            return Timed.run(command, input, Map.of("NPUZZLE_CACHE", cache.toString()));
        } finally {
            new TableFiles(cache).clear();
            Files.delete(cache);
        }
    }

    private static double bareStart() throws IOException, InterruptedException {
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                "target/bench",
                Bare.class.getName());
        List<Double> seconds = new ArrayList<>();
        for (int i = 0; i < BARE_STARTS; i++) {
            seconds.add(Timed.run(command, "", Map.of()).seconds());
        }
        return median(seconds);
    }

    private void note(String figure, double value) {
        figures.computeIfAbsent(figure, unused -> new ArrayList<>()).add(value);
    }

    private static String start(Map<String, String> row) {
        return row.getOrDefault("board", row.get("start"));
    }

    private static int manhattan(Map<String, String> result) {
        return Heuristics.MANHATTAN
                .towards(Board.parse(result.get("goal")))
                .applyAsInt(Board.parse(result.get("start")));
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }
}
