package npuzzle.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** A command's help. An option's {@code order} puts it in a group of ten; below ten are the command's own, which come first. */
final class Usage {
    static final int INPUT = 10;
    static final int OUTPUT = 20;
    static final int SEARCH = 30;
    static final int LIMITS = 40;
    static final int RULES = 50;
    static final int TEXTBOOK = 60;
    static final int PROOFS = 70;
    static final int OTHER = 80;

    private static final int GROUP_SIZE = 10;
    private static final int MOST_WITHOUT_HEADINGS = 14;

    private Usage() {}

    static String of(CommandLine command) {
        if (command.getCommandSpec().options().size() > MOST_WITHOUT_HEADINGS) {
            command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, Usage::grouped);
        }
        return command.getUsageMessage(Help.Ansi.OFF);
    }

    private static String grouped(Help help) {
        Map<Integer, List<OptionSpec>> groups = help.commandSpec().options().stream()
                .filter(option -> !option.hidden())
                .sorted(Comparator.comparingInt(OptionSpec::order))
                .collect(Collectors.groupingBy(
                        option -> option.order() / GROUP_SIZE * GROUP_SIZE, TreeMap::new, Collectors.toList()));
        StringBuilder text = new StringBuilder();
        groups.forEach((group, options) -> text.append(heading(group))
                .append(help.optionListExcludingGroups(
                        options, help.createDefaultLayout(), null, help.parameterLabelRenderer())));
        return text.toString();
    }

    private static String heading(int group) {
        return switch (group) {
            case INPUT -> "Input:\n";
            case OUTPUT -> "Output:\n";
            case SEARCH -> "Search:\n";
            case LIMITS -> "Limits:\n";
            case RULES -> "Other rules:\n";
            case TEXTBOOK -> "For a course:\n";
            case PROOFS -> "Long proofs:\n";
            case OTHER -> "General:\n";
            default -> "";
        };
    }
}
