package npuzzle.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import npuzzle.cli.command.Command;
import npuzzle.cli.options.Syntax;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The program as a whole, for its help, its man pages and its completion. Picocli's man page generator takes only an
 * annotated class, so this one has its model replaced by the overview.
 */
@CommandLine.Command(modelTransformer = Manual.class)
public final class Manual implements CommandLine.IModelTransformer {
    /** Writes the Bash completion for the build. Before any command, it offers the options of the default one. */
    public static void main(String[] args) throws IOException {
        CommandSpec program =
                withCommands(Command.all().get(0).syntax().spec(true).name("npuzzle"));
        labelByName(program);
        String script = AutoComplete.bash("npuzzle", new CommandLine(program));
        // Picocli turns off the shell's own completion, which offers files wherever nothing else fits.
        Files.writeString(Path.of(args[0]), script.replaceAll(".*compopt \\+o default\n", ""));
    }

    /** Picocli names an option's list of values after its label, so two that share a label would share a list. */
    private static void labelByName(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            command.remove(option)
                    .add(option.toBuilder().paramLabel(option.longestName()).build());
        }
        command.subcommands().values().forEach(inner -> labelByName(inner.getCommandSpec()));
    }

    @Override
    public CommandSpec transform(CommandSpec empty) {
        return new CommandLine(overview(true)).getCommandSpec();
    }

    static CommandSpec overview(boolean whole) {
        CommandSpec program = new Syntax(
                        "npuzzle", "Solves sliding-tile puzzles. A board is an argument or a file; 0 is the blank.")
                .examples(
                        "  npuzzle                                              asks for a board",
                        "  npuzzle 283164705 123804765                          a start and a goal",
                        "  npuzzle \"1 2 3/4 0 5\" --trace                        watch A* work",
                        "  npuzzle compare 867254301 --with misplaced,manhattan two heuristics",
                        "  npuzzle verify 867254301 answers.csv                 grade rows of name,answer",
                        "  npuzzle solve -h                                     a command's options")
                .spec(whole);
        program.usageMessage()
                .customSynopsis(
                        "npuzzle [solve] [OPTIONS] [START [GOAL]]", "       npuzzle COMMAND [OPTIONS] [INPUT...]");
        return withCommands(program);
    }

    private static CommandSpec withCommands(CommandSpec program) {
        for (Command command : Command.all()) {
            program.addSubcommand(command.syntax().name(), command.syntax().spec(true));
        }
        return program;
    }
}
