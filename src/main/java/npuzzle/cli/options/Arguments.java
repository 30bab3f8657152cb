package npuzzle.cli.options;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import npuzzle.feedback.BadRequest;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;

/** The values of one call's options. An option that the command does not take counts as not given. */
public final class Arguments {
    private final Syntax syntax;
    private final Map<String, Object> values = new HashMap<>();

    /** For a flag that was only implied, the name of the option that was typed. */
    private final Map<String, String> impliedBy = new HashMap<>();

    Arguments(Syntax syntax, ParseResult parsed) {
        this.syntax = syntax;
        for (ArgSpec matched : parsed.matchedArgs()) {
            values.put(((Option<?>) matched.userObject()).name(), matched.getValue());
        }
        for (Option<?> option : syntax.options.values()) {
            if (option.implied != null && has(option) && !has(option.implied)) {
                values.put(option.implied.name(), true);
                impliedBy.put(option.implied.name(), option.name());
            }
        }
    }

    /** Whether an option was given. A flag must also be on. */
    public boolean has(Option<?> option) {
        return !Boolean.FALSE.equals(values.getOrDefault(option.name(), false));
    }

    /** The value that was given, if one was. */
    @SuppressWarnings("unchecked") // The value comes from the option's own converter.
    public <T> Optional<T> find(Option<T> option) {
        return Optional.ofNullable((T) values.get(option.name()));
    }

    /** The value of an option that was given or that has a default. */
    public <T> T get(Option<T> option) {
        return Objects.requireNonNull(find(option).orElse(option.fallback));
    }

    /**
     * Throws {@link BadRequest} at the first of the command's rules that makes an error, and else returns their notes.
     */
    public List<String> validate() {
        List<String> notes = new ArrayList<>();
        for (Rule rule : syntax.rules) {
            String breach = rule.breach(this);
            if (breach != null && rule.isError()) {
                throw BadRequest.verbatim(breach);
            } else if (breach != null) {
                notes.add(breach);
            }
        }
        return notes;
    }

    /**
     * A refusal in the words of the command line, where a setting such as {@code timeLimit} is {@code --time-limit}.
     */
    public String explain(BadRequest refusal) {
        return refusal.naming(
                setting -> typedName("--" + setting.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT)));
    }

    String typedName(String name) {
        return impliedBy.getOrDefault(name, name);
    }
}
