package npuzzle.cli;

import npuzzle.machine.BadRequest;
import picocli.CommandLine.Command;

/** The program as a whole, for its help, man page and completion. */
@Command(
        name = "npuzzle",
        header = "Solves sliding-tile puzzles of any size and goal.",
        customSynopsis = {"npuzzle [solve] [OPTIONS] [START [GOAL]]", "       npuzzle COMMAND [OPTIONS] [INPUT...]"},
        description =
                "A board is an argument, a file or stdin, and its blank is 0. With no input, npuzzle asks for one.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  npuzzle 283164705 123804765               a start and a goal",
            "  npuzzle \"1 2 3/4 0 5\" -f moves            to the standard goal",
            "  npuzzle 283164705 --goal spiral --trace   watch A* work",
            "  npuzzle generate --size 4 --count 10 | npuzzle batch -f csv",
            "  npuzzle solve --help                      the options of a command"
        },
        subcommands = {
            SolveCommand.class,
            BatchCommand.class,
            CheckCommand.class,
            VerifyCommand.class,
            ApplyCommand.class,
            GenerateCommand.class,
            CompareCommand.class,
            AuditCommand.class,
            TablesCommand.class
        })
final class Overview extends Job {
    @Override
    Exit run(Terminal terminal) {
        throw new BadRequest("name a command; see npuzzle --help");
    }
}
