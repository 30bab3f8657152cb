package npuzzle.cli.options;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** All that one command accepts, and what its help says. */
public final class Syntax {
    /** No argument can hold this character. It is taken off again before a value is converted. */
    static final String SHIELD = "\0";

    final String name;
    final String summary;
    final Map<String, Option<?>> options = new LinkedHashMap<>();
    final List<Option<?>> featured = new ArrayList<>();
    final List<Rule> rules = new ArrayList<>();
    private String[] description = {};
    private String[] examples = {};

    /** The summary fits on one line of the list of commands. */
    public Syntax(String name, String summary) {
        this.name = name;
        this.summary = summary;
    }

    public String name() {
        return name;
    }

    public Syntax description(String... paragraphs) {
        description = paragraphs;
        return this;
    }

    /** Adds the options that a first use needs, which the short help shows. */
    public Syntax featuring(Option<?>... added) {
        featured.addAll(List.of(added));
        return taking(added);
    }

    public Syntax taking(Option<?>... added) {
        return taking(List.of(added));
    }

    /** An option that is there already stays as it is. */
    public Syntax taking(List<Option<?>> added) {
        for (Option<?> option : added) {
            options.putIfAbsent(option.name(), option);
        }
        return this;
    }

    public Syntax rules(Rule... added) {
        return rules(List.of(added));
    }

    public Syntax rules(List<Rule> added) {
        rules.addAll(added);
        return this;
    }

    public Syntax examples(String... lines) {
        examples = lines;
        return this;
    }

    /** Throws picocli's {@link ParameterException} for words that are not in this syntax. */
    public Arguments parse(List<String> words) {
        // Each option in picocli's model slows the start, so the first try has only those that the words may name.
        try {
            return parse(words, spec(option -> option.mayBeAmong(words)));
        } catch (ParameterException misuse) {
            return parse(words, spec(true));
        }
    }

    private Arguments parse(List<String> words, CommandSpec spec) {
        CommandLine parser = new CommandLine(spec).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
        return new Arguments(
                this, parser.parseArgs(words.stream().map(this::shielded).toArray(String[]::new)));
    }

    /** The model for picocli, with every option or with only those of the short help. */
    public CommandSpec spec(boolean whole) {
        return spec(option -> whole || option == Options.HELP || featured.contains(option));
    }

    private CommandSpec spec(Predicate<Option<?>> wanted) {
        taking(Options.DEBUG, Options.HELP, Options.VERSION);
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage()
                .header(summary)
                .description(description)
                .footerHeading("%nExamples:%n")
                .footer(examples)
                .abbreviateSynopsis(true)
                .sortOptions(false);
        for (Option<?> option : options.values()) {
            if (option.positional() || wanted.test(option)) {
                spec.add(option.spec());
            }
        }
        return spec;
    }

    /** A board may begin with a dash for its blank. A shield before it keeps it from looking like an option. */
    private String shielded(String word) {
        boolean board = word.length() > 1
                && word.charAt(0) == '-'
                && word.charAt(1) != '-'
                && !Character.isLetter(word.charAt(1))
                && !word.matches("-\\d+");
        return board && options.containsKey(Options.INPUTS.name()) ? SHIELD + word : word;
    }
}
