package npuzzle.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import npuzzle.cli.command.Exit;
import npuzzle.cli.terminal.Messages;
import npuzzle.cli.terminal.Output;
import npuzzle.cli.terminal.Terminal;
import org.apache.commons.csv.CSVFormat;

/** One command, run inside the test's JVM. */
record Run(Exit exit, String out, String err) {
    /** The arguments are separated by spaces. */
    static Run of(String arguments, String stdin) {
        return of(List.of(arguments.isEmpty() ? new String[0] : arguments.split(" ")), stdin, false, Map.of());
    }

    static Run of(String arguments) {
        return of(arguments, "");
    }

    static Run of(List<String> arguments, String stdin, boolean atTerminal, Map<String, String> variables) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Map<String, String> environment = new HashMap<>(Map.of("NPUZZLE_CACHE", "target/test-cache"));
        environment.putAll(variables);
        Exit exit = Main.run(
                arguments,
                new Terminal(
                        new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8)),
                        new Output(out, null),
                        new Messages(new PrintStream(err, true, StandardCharsets.UTF_8), false),
                        atTerminal,
                        atTerminal,
                        environment));
        return new Run(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    List<String> lines() {
        return out.lines().toList();
    }

    /** One column of CSV output. */
    List<String> column(String name) throws IOException {
        return CSVFormat.DEFAULT.builder().setHeader().get().parse(new StringReader(out)).stream()
                .map(row -> row.get(name))
                .toList();
    }
}
