package npuzzle.cli;

import java.io.File;
import java.util.List;
import npuzzle.cli.command.Command;
import npuzzle.cli.options.Suggestions;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What the command line as a whole suggests about a fault. A mistyped command or goal is first taken for a board. */
final class Hints {
    private Hints() {}

    /** Words to follow the fault's message, if there are any. */
    static String after(Throwable fault, List<String> args) {
        List<String> commands =
                Command.all().stream().map(command -> command.syntax().name()).toList();
        if (!args.isEmpty() && !commands.contains(args.get(0))) {
            if (args.stream().anyMatch(commands::contains)) {
                return " (the command comes first, before any option)";
            }
            String command = isBareWord(args.get(0)) ? Suggestions.hint(args.get(0), commands) : "";
            if (!command.isEmpty()) {
                return "; " + InputException.quote(args.get(0)) + " is no command" + command;
            }
        }
        if (fault instanceof ParameterException misuse) {
            return option(misuse) + "; see npuzzle " + misuse.getCommandLine().getCommandName() + " --help";
        }
        boolean bareMoves = args.contains("verify")
                && !String.join(" ", args).contains("--moves")
                && args.stream().anyMatch(arg -> arg.matches("[UDLR]+"));
        return fault instanceof InputException ? bareMoves ? "; moves go after --moves" : goal(args) : "";
    }

    private static String option(ParameterException misuse) {
        return misuse instanceof UnmatchedArgumentException unknown && unknown.isUnknownOption()
                ? Suggestions.hint(
                        unknown.getUnmatched().get(0).split("=", 2)[0],
                        misuse.getCommandLine().getCommandSpec().optionsMap().keySet().stream()
                                .filter(name -> name.startsWith("--"))
                                .toList())
                : "";
    }

    private static String goal(List<String> args) {
        for (int i = 0; i < args.size(); i++) {
            String[] option = args.get(i).split("=", 2);
            String value = option.length == 2 ? option[1] : i + 1 < args.size() ? args.get(i + 1) : "";
            if (option[0].equals("--goal") && isBareWord(value) && !Goals.isName(value)) {
                return Suggestions.hint(value, Goals.names());
            }
        }
        return "";
    }

    private static boolean isBareWord(String arg) {
        return arg.matches("\\p{L}[\\p{L} _-]*") && !new File(arg).exists();
    }
}
