package npuzzle.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import npuzzle.heuristic.HeuristicException;
import npuzzle.input.InputException;
import npuzzle.machine.BadRequest;
import npuzzle.machine.Stopped;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Chooses the command, runs it, and turns each kind of failure into a message and an exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Each of picocli's converters that is left out shortens the start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Terminal terminal = Terminal.ofProcess();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Signals.onShutdown(terminal.out())));
        Exit exit = run(List.of(args), terminal);
        Signals.commandEnded();
        System.exit(exit.code());
    }

    static Exit run(List<String> args, Terminal terminal) {
        try {
            try {
                return dispatch(args, terminal);
            } finally {
                terminal.out().flush();
            }
        } catch (Output.ReaderGone e) {
            return Exit.YES;
        } catch (IOException | RuntimeException | Error e) {
            if (args.contains("--debug")) {
                terminal.err().stackTrace(e);
            }
            if (e instanceof ParameterException || e instanceof InputException || e instanceof BadRequest) {
                terminal.err()
                        .note((e instanceof BadRequest bad ? withFlags(bad) : e.getMessage()) + Hints.after(e, args));
                return Exit.BAD_INPUT;
            }
            terminal.err().note(failure(e));
            return e instanceof Stopped ? Exit.LIMIT : Exit.FAILURE;
        }
    }

    /** Only the command in use is shown to picocli, which takes a while to read each. */
    private static Exit dispatch(List<String> args, Terminal terminal) throws IOException {
        String first = args.isEmpty() ? "" : args.get(0);
        if (first.equals("help")) {
            return dispatch(
                    Stream.concat(args.stream().skip(1), Stream.of("--help")).toList(), terminal);
        }
        Job named = command(first);
        Job job = named != null
                ? named
                : first.equals("--help") || first.equals("-h") ? new Overview() : new SolveCommand();
        CommandLine parser = Converters.register(new CommandLine(job))
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
        if (!(job instanceof Overview)) {
            parser.setCommandName("npuzzle " + parser.getCommandName());
        }
        parser.parseArgs(shielded(args.subList(named == null ? 0 : 1, args.size())));
        if (job.help || job.version) {
            terminal.out().print(job.help ? Usage.of(parser) : version());
            return Exit.YES;
        }
        return job.run(terminal);
    }

    private static @Nullable Job command(String name) {
        return switch (name) {
            case "solve" -> new SolveCommand();
            case "batch" -> new BatchCommand();
            case "check" -> new CheckCommand();
            case "verify" -> new VerifyCommand();
            case "apply" -> new ApplyCommand();
            case "generate" -> new GenerateCommand();
            case "compare" -> new CompareCommand();
            case "audit" -> new AuditCommand();
            case "tables" -> new TablesCommand();
            default -> null;
        };
    }

    /** A board may begin with a dash for its blank. A space before it keeps it from looking like an option. */
    private static String[] shielded(List<String> args) {
        String[] shielded = args.toArray(new String[0]);
        for (int i = 0; i < shielded.length; i++) {
            String arg = shielded[i];
            if (arg.startsWith("-")
                    && !arg.startsWith("--")
                    && arg.matches("(?s)-[^a-zA-Z].*")
                    && !arg.matches("-\\d+")) {
                shielded[i] = " " + arg;
            }
        }
        return shielded;
    }

    /** The flag of a setting such as {@code timeLimit} is {@code --time-limit}. */
    static String withFlags(BadRequest bad) {
        return bad.naming(setting -> "--" + setting.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT));
    }

    private static String failure(Throwable fault) {
        if (fault instanceof OutOfMemoryError || fault instanceof Stopped) {
            return "the memory ran out; give Java a larger heap, as with JAVA_OPTS=-Xmx4g";
        }
        boolean explained = fault instanceof IOException
                || fault instanceof UncheckedIOException
                || fault instanceof HeuristicException;
        return explained ? String.valueOf(fault.getMessage()) : "internal error: " + fault + "; --debug shows where";
    }

    private static String version() throws IOException {
        try (InputStream text = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
