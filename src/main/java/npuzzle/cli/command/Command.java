package npuzzle.cli.command;

import java.io.IOException;
import java.util.List;
import npuzzle.cli.options.Syntax;
import npuzzle.feedback.BadRequest;
import npuzzle.input.InputException;

/** One command. Bad usage and bad input are thrown as {@link BadRequest} or {@link InputException}. */
public interface Command {
    Syntax syntax();

    /** The call has kept to the rules of the syntax. */
    Exit run(Invocation call) throws IOException;

    /** Every command, with the default first. */
    static List<Command> all() {
        return List.of(
                new SolveCommand(),
                new BatchCommand(),
                new CheckCommand(),
                new VerifyCommand(),
                new ApplyCommand(),
                new GenerateCommand(),
                new CompareCommand(),
                new AuditCommand(),
                new TablesCommand());
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw BadRequest.verbatim(otherwise);
        }
    }
}
