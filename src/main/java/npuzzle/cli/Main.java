package npuzzle.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import npuzzle.cli.command.Command;
import npuzzle.cli.command.Exit;
import npuzzle.cli.command.Invocation;
import npuzzle.cli.command.Prompt;
import npuzzle.cli.options.Arguments;
import npuzzle.cli.options.Help;
import npuzzle.cli.options.Options;
import npuzzle.cli.options.Syntax;
import npuzzle.cli.terminal.Output;
import npuzzle.cli.terminal.Progress;
import npuzzle.cli.terminal.Signals;
import npuzzle.cli.terminal.Terminal;
import npuzzle.feedback.BadRequest;
import npuzzle.heuristic.HeuristicException;
import npuzzle.input.InputException;
import npuzzle.machine.Stopped;
import picocli.CommandLine.ParameterException;

/** Chooses the command, runs it, and turns each kind of failure into a message and an exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Where even a failure's message fails, Java would exit 1, which means "unsolvable".
        Thread.currentThread().setUncaughtExceptionHandler((main, fault) -> {
            fault.printStackTrace();
            Runtime.getRuntime().halt(Exit.FAILURE.code());
        });
        // Each of picocli's converters that is left out shortens the start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Terminal terminal = Terminal.ofProcess();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Signals.onShutdown(terminal)));
        Exit exit = run(List.of(args), terminal);
        Signals.commandEnded();
        // The Windows launcher names another code for "no", so that it can tell that from a JVM that died.
        System.exit(exit == Exit.NO ? Integer.getInteger("npuzzle.no", exit.code()) : exit.code());
    }

    static Exit run(List<String> args, Terminal terminal) {
        try {
            try {
                return dispatch(args, terminal);
            } finally {
                terminal.out().flush();
            }
        } catch (Output.ReaderGone | Prompt.Quit e) {
            return Exit.YES;
        } catch (IOException | RuntimeException | Error e) {
            if (args.contains(Options.DEBUG.name())) {
                terminal.err().stackTrace(e);
            }
            if (e instanceof ParameterException || e instanceof InputException || e instanceof BadRequest) {
                terminal.err().note(e.getMessage() + Hints.after(e, args));
                return Exit.BAD_INPUT;
            }
            terminal.err().note(failure(e));
            return e instanceof Stopped ? Exit.LIMIT : Exit.FAILURE;
        }
    }

    private static Exit dispatch(List<String> args, Terminal terminal) throws IOException {
        String first = args.isEmpty() ? "" : args.get(0);
        if (first.equals("help")) {
            return dispatch(
                    Stream.concat(args.stream().skip(1), Stream.of("--help")).toList(), terminal);
        } else if (first.equals("-h") || first.equals("--help")) {
            terminal.out().print(Help.of(Manual.overview(first.equals("--help"))));
            return Exit.YES;
        }
        List<Command> commands = Command.all();
        for (Command command : commands) {
            if (command.syntax().name().equals(first)) {
                return run(command, args.subList(1, args.size()), terminal);
            }
        }
        return run(commands.get(0), args, terminal);
    }

    private static Exit run(Command command, List<String> words, Terminal terminal) throws IOException {
        Syntax syntax = command.syntax();
        Arguments arguments = syntax.parse(words);
        if (arguments.has(Options.HELP) || arguments.has(Options.VERSION)) {
            terminal.out()
                    .print(
                            arguments.has(Options.HELP)
                                    ? Help.of(syntax.spec(words.contains("--help"))
                                            .name("npuzzle " + syntax.name()))
                                    : version());
            return Exit.YES;
        }
        arguments.validate().forEach(terminal.err()::note);
        try (Progress progress = new Progress(terminal.err())) {
            return command.run(new Invocation(arguments, terminal, progress));
        } catch (BadRequest refusal) {
            throw (BadRequest) BadRequest.verbatim(arguments.explain(refusal)).initCause(refusal);
        }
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
