package npuzzle.cli.options;

import java.util.List;
import npuzzle.cli.options.Option.Group;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The two helps of a command: a short one that fits a screen of 80 by 24, and the whole. */
public final class Help {
    private static final int MOST_WITHOUT_HEADINGS = 14;

    private Help() {}

    public static String of(CommandSpec spec) {
        CommandLine command = new CommandLine(spec);
        if (spec.options().size() > MOST_WITHOUT_HEADINGS) {
            command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, Help::grouped);
        }
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    private static String grouped(CommandLine.Help help) {
        StringBuilder text = new StringBuilder();
        for (Group group : Group.values()) {
            List<OptionSpec> options = help.commandSpec().options().stream()
                    .filter(option -> ((Option<?>) option.userObject()).group == group)
                    .toList();
            if (!options.isEmpty()) {
                text.append(group.heading)
                        .append(help.optionListExcludingGroups(
                                options, help.createDefaultLayout(), null, help.parameterLabelRenderer()));
            }
        }
        return text.toString();
    }
}
