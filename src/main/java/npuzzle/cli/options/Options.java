package npuzzle.cli.options;

import static npuzzle.cli.options.Option.Group.*;
import static npuzzle.cli.options.Option.choice;
import static npuzzle.cli.options.Option.file;
import static npuzzle.cli.options.Option.flag;
import static npuzzle.cli.options.Option.text;
import static npuzzle.cli.options.Option.value;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import npuzzle.board.Metric;
import npuzzle.board.Move;
import npuzzle.board.Notation;
import npuzzle.board.Size;
import npuzzle.input.InputFormat;
import npuzzle.output.Format;
import npuzzle.output.picture.PlotSvg;
import npuzzle.solver.Algorithm;
import npuzzle.solver.Settings;

/** Every option of every command. */
public final class Options {
    /** Far more than anyone can read, and few enough for Graphviz to lay out. */
    private static final int MAX_TREE_NODES = 10_000;

    public static final Option<List<String>> INPUTS = text(
                    INPUT, "INPUT", "A board, a file, or - for stdin (the default).")
            .repeatable("");
    public static final Option<String> GOAL = text(
            INPUT,
            "--goal=G",
            "standard (default), blank-first, spiral, first-row, fringe, a file, or a board (* is any tile).");
    public static final Option<String> EXACT_GOAL =
            GOAL.describedAs("standard (default), blank-first, spiral, a file or a board.");
    public static final Option<Size> SIZE =
            value(INPUT, "--size=WxH", Size::parse, "Columns by rows, such as 4x3; 4 is 4x4.");
    public static final Option<InputFormat> INPUT_FORMAT = choice(
                    INPUT, "--input-format=F", InputFormat.values(), "CHOICES. Only auto guesses.")
            .orElse(InputFormat.AUTO);
    public static final Option<Charset> ENCODING = value(
                    INPUT, "--encoding=NAME", Converters::charset, "The input's character set. Default: UTF-8.")
            .orElse(StandardCharsets.UTF_8);
    public static final Option<Boolean> PAIRS = flag(INPUT, "--pairs", "Read the boards as start, goal, start, goal.");

    public static final Option<Metric> METRIC = choice(
            RULES, "--metric=M", Metric.values(), "single (default), or multi: a push of several tiles is one move.");
    public static final Option<String> COST = value(
            RULES,
            "--cost=C",
            Converters::costs,
            "What a move costs: tile (its number), or as in up=5,down=3 or 2=30,5=30.");
    public static final Option<Boolean> LABELS =
            flag(RULES, "--labels", "Tiles are any words or numbers, which may repeat.");
    public static final Option<String> BLANK = value(
                    RULES, "--blank=LABEL", Converters::label, "The blank, if not 0 or _. Implies --labels.")
            .implying(LABELS);

    public static final Option<Algorithm> ALGORITHM = value(
                    SEARCH, "-a --algorithm=A", Converters::algorithm, "CHOICES.")
            .suggesting(List.of(Algorithm.values()))
            .orElse(Algorithm.AUTO);
    public static final Option<String> HEURISTIC = text(SEARCH, "-H --heuristic=H", "CHOICES, or a plug-in's name.")
            .suggesting(Settings.heuristicNames())
            .orElse("auto");
    public static final Option<Boolean> OPTIMAL = flag(SEARCH, "--optimal", "Only a path proved shortest will do.");
    public static final Option<Duration> IMPROVE =
            value(SEARCH, "--improve=T", Converters::time, "Spend up to T more on shortening an unproved path.");
    public static final Option<String> FROM =
            text(SEARCH, "--from=MOVES", "Begin with this path, written as for verify, and return one no longer.");
    public static final Option<Double> WEIGHT = value(
            SEARCH, "--weight=W", Converters::decimal, "Use f = g + W*h, for a path at most W times the shortest.");
    public static final Option<List<File>> PLUGINS = file(
                    SEARCH,
                    "--plugins=PATH",
                    Converters::existingFile,
                    "A jar, or a folder of classes or jars, with heuristics.")
            .repeatable("");
    public static final Option<String> HEURISTIC_COMMAND = text(
            SEARCH, "--heuristic-command=CMD", "A program that reads a board and its goal, and prints an estimate.");

    public static final Option<Format> FORMAT = choice(
                    OUTPUT, "-f --format=F", Format.values(), "CHOICES. Default: text.")
            .orElse(Format.TEXT);
    public static final Option<Format> RECORD_FORMAT = FORMAT.among(List.of(Format.TEXT, Format.JSON, Format.CSV));
    public static final Option<Format> LINE_FORMAT =
            FORMAT.among(List.of(Format.TEXT, Format.JSON, Format.CSV, Format.MOVES));
    public static final Option<Format> PICTURE_FORMAT =
            FORMAT.among(List.of(Format.TEXT, Format.JSON, Format.CSV, Format.SVG));
    public static final Option<Notation> NOTATION = choice(
                    OUTPUT,
                    "--notation=N",
                    Notation.values(),
                    "A letter says where the blank goes (blank, the default) or the tile (tile).")
            .orElse(Notation.BLANK);
    public static final Option<Boolean> COMPACT =
            flag(OUTPUT, "--compact", "In text and moves, count repeated letters: R2DL3.");
    public static final Option<Boolean> STEPS = flag(OUTPUT, "--steps", "Show each board on the path, in text or JSON.")
            .negatable();
    public static final Option<List<String>> KEEP = text(
                    OUTPUT, "--keep=COLUMN", "Copy these columns of the input, with commas between, into each record.")
            .repeatable(",");
    public static final Option<Boolean> ALL =
            flag(OUTPUT, "--all", "List every shortest path.").implying(OPTIMAL);
    public static final Option<Boolean> BEST_MOVES = flag(
                    OUTPUT, "--best-moves", "Add each first move of a shortest path.")
            .implying(OPTIMAL);
    public static final Option<Boolean> ANIMATE = flag(OUTPUT, "--animate", "Play the path in the terminal.");
    public static final Option<Boolean> FOLLOW =
            flag(OUTPUT, "--follow", "Show one step a key, to solve a puzzle by hand.");

    public static final Option<Duration> TIME_LIMIT =
            value(LIMITS, "--time-limit=T", Converters::time, "For each puzzle: 500ms, 30s, 10m, 2h.");
    public static final Option<Long> MAX_NODES = value(
                    LIMITS, "--max-nodes=N", Converters::whole, "Nodes generated for each puzzle.")
            .orElse(Long.MAX_VALUE);
    public static final Option<Long> MAX_MEMORY = value(
                    LIMITS, "--max-memory=M", Converters::bytes, "For searches and tables together: 512m, 2g.")
            .orElse(Long.MAX_VALUE);
    public static final Option<Integer> THREADS = value(
                    LIMITS, "-j --threads=N", Converters::count, "Default: every core.")
            .orElse(Runtime.getRuntime().availableProcessors());
    public static final Option<Boolean> NO_CACHE = flag(LIMITS, "--no-cache", "Read and write no table files.");

    public static final Option<List<Move>> ORDER = value(
            COURSE,
            "--order=LURD",
            Converters::order,
            "The order in which a search tries moves. Default: UDLR, and ULRD for idastar.");
    public static final Option<Integer> DEPTH_LIMIT =
            value(COURSE, "--depth-limit=N", Converters::count, "The longest path that dfs or ids follows.");
    public static final Option<Boolean> EARLY_GOAL_TEST =
            flag(COURSE, "--early-goal-test", "For bfs and dfs: test a board when it is generated.");
    public static final Option<Integer> RESTARTS =
            value(COURSE, "--restarts=N", Converters::count, "Let a stuck climb go on N times, after random moves.");
    public static final Option<Long> SEARCH_SEED =
            value(COURSE, "--seed=S", Converters::whole, "For the random choices of a local search. Default: 0.");
    public static final Option<Boolean> NO_AUTOMATON =
            flag(COURSE, "--no-automaton", "IDA* as in the textbook, with its node counts.");
    public static final Option<Boolean> TRACE = flag(COURSE, "--trace", "Show each expansion, with OPEN and CLOSED.");
    public static final Option<File> TREE =
            file(COURSE, "--tree=FILE", Converters::dotFile, "Write the search tree as DOT, for Graphviz.");
    public static final Option<Integer> TREE_NODES = value(
            COURSE,
            "--tree-nodes=N",
            text -> (int) Converters.within(1, MAX_TREE_NODES, text),
            "Cut the tree at N nodes. Default: what fits a page.");

    public static final Option<File> CHECKPOINT =
            file(PROOFS, "--checkpoint=FILE", File::new, "With --optimal: record the work in FILE, and go on from it.");
    public static final Option<Converters.Share> PART = value(
            PROOFS, "--part=I/N", Converters::share, "Do one of N shares of the proof; cat joins their checkpoints.");

    // For verify and apply.
    public static final Option<String> MOVES =
            text(OWN, "--moves=M", "Letters (UULDR, U2LDR), words (up up left), tile numbers, boards, or @FILE.");
    public static final Option<Size> SOLVED =
            value(OWN, "--solved=WxH", Size::parse, "Read no input, and begin at the goal.");
    public static final Option<Boolean> INVERSE = flag(OWN, "--inverse", "Undo the moves, from the last to the first.");

    public static final Option<Boolean> REVIEW = flag(
                    OWN, "--review", "Give the distance after each move, and the moves that lost ground.")
            .implying(OPTIMAL);
    public static final Option<String> ANSWERS =
            text(OWN, "--answers=COLUMN", "The column or key of the answers, if its name does not tell.");
    public static final Option<File> KEY =
            file(OWN, "--key=FILE", Converters::existingFile, "The puzzles, which the answers name by their ids.");

    // For generate.
    public static final Option<Long> COUNT = value(
                    OWN, "-n --count=N", text -> Converters.within(0, Long.MAX_VALUE, text), "How many boards.")
            .orElse(1L);
    public static final Option<Long> SEED =
            value(OWN, "--seed=S", Converters::whole, "The same seed gives the same boards.");
    public static final Option<Boolean> UNIQUE = flag(OWN, "--unique", "No board twice.");
    public static final Option<Converters.Range> DISTANCE =
            value(OWN, "--distance=D", Converters::range, "The shortest path's length, or a range: 20..30.");
    public static final Option<Integer> SCRAMBLE =
            value(OWN, "--scramble=N", Converters::count, "N random moves from the goal.");
    public static final Option<Boolean> UNSOLVABLE = flag(OWN, "--unsolvable", "Boards that cannot reach the goal.");

    // For compare.
    public static final Option<List<String>> WITH = text(
                    OWN,
                    "--with=A:H:W",
                    "A search to run: an algorithm, a heuristic, or A:H with an optional weight. Default: A* with"
                            + " zero, misplaced, manhattan and linear-conflict.")
            .repeatable(",");
    public static final Option<Boolean> BY_LENGTH = flag(OWN, "--by-length", "Split the rows by shortest length.");
    public static final Option<Boolean> PER_PUZZLE = flag(OWN, "--per-puzzle", "Split the rows by puzzle.");
    public static final Option<PlotSvg.Measure> PLOT = choice(
                    OWN, "--plot=M", PlotSvg.Measure.values(), "Plot one of CHOICES against length, as SVG.")
            .orElse(PlotSvg.Measure.EXPANDED)
            .implying(BY_LENGTH);

    // For tables.
    public static final Option<String> ACTION = choice(
                    OWN, "ACTION", new String[] {"list", "build", "clear"}, "CHOICES. Default: list.")
            .orElse("list");

    public static final Option<Boolean> DEBUG = flag(GENERAL, "--debug", "Show a stack trace on failure.");
    public static final Option<Boolean> HELP = flag(GENERAL, "-h --help", "-h shows the main options, and --help all.");
    public static final Option<Boolean> VERSION = flag(GENERAL, "-V --version", "Show the version.");

    /** What every command that reads boards takes. */
    public static final List<Option<?>> READING = List.of(INPUTS, GOAL, SIZE, INPUT_FORMAT, ENCODING, LABELS, BLANK);

    /** How a path is counted. A puzzle's other rules come from reading it. */
    public static final List<Option<?>> COUNTING = List.of(METRIC, COST);

    /** What chooses one search. */
    public static final List<Option<?>> SEARCHING = List.of(
            ALGORITHM,
            HEURISTIC,
            OPTIMAL,
            IMPROVE,
            WEIGHT,
            PLUGINS,
            HEURISTIC_COMMAND,
            ORDER,
            DEPTH_LIMIT,
            EARLY_GOAL_TEST,
            RESTARTS,
            SEARCH_SEED,
            NO_AUTOMATON);

    /** What a search may use. */
    public static final List<Option<?>> LIMITING = List.of(TIME_LIMIT, MAX_NODES, MAX_MEMORY, THREADS, NO_CACHE);

    private Options() {}
}
