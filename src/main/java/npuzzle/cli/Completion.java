package npuzzle.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the Bash completion for the build. Before any command, it offers the options of the default one. */
public final class Completion {
    private Completion() {}

    public static void main(String[] args) throws IOException {
        CommandLine program = new CommandLine(new SolveCommand()).setCommandName("npuzzle");
        new CommandLine(new Overview()).getSubcommands().forEach(program::addSubcommand);
        Files.writeString(Path.of(args[0]), AutoComplete.bash("npuzzle", program));
    }
}
