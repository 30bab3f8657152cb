package npuzzle.cli.command;

import java.util.Optional;
import npuzzle.cli.options.Arguments;
import npuzzle.cli.options.Option;
import npuzzle.cli.options.Options;
import npuzzle.cli.terminal.Output;
import npuzzle.cli.terminal.Progress;
import npuzzle.cli.terminal.Terminal;
import npuzzle.input.InputException;
import npuzzle.output.Format;
import npuzzle.output.Printer;
import npuzzle.output.Report;
import npuzzle.output.report.AnswerReport;

/** One call of a command: the values of its options, and its surroundings. */
public record Invocation(Arguments arguments, Terminal terminal, Progress progress) {
    boolean has(Option<?> option) {
        return arguments.has(option);
    }

    <T> Optional<T> find(Option<T> option) {
        return arguments.find(option);
    }

    <T> T get(Option<T> option) {
        return arguments.get(option);
    }

    Output out() {
        return terminal.out();
    }

    void note(String message) {
        terminal.err().note(message);
    }

    <T> Printer<T> printer(Report<T> report) {
        for (String kept : get(Options.KEEP)) {
            Command.require(
                    report.columns().stream()
                                    .filter(column -> column.key().equals(kept))
                                    .count()
                            == 1,
                    "--keep " + InputException.quote(kept)
                            + " would give each record that key twice; rename the column");
        }
        return new Printer<>(get(Options.FORMAT), report, out());
    }

    AnswerReport answerReport() {
        Format format = get(Options.FORMAT);
        boolean brief = format == Format.TEXT && terminal.watched();
        return new AnswerReport(
                format, has(Options.COMPACT), brief, has(Options.STEPS), terminal.colour(), get(Options.KEEP));
    }
}
