package npuzzle.feedback;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The caller asked for what cannot be done. Any other {@link IllegalArgumentException} that reaches the command line is
 * a bug. The message writes a setting in braces, as in {@code {timeLimit}}, so that each front end can use its own name
 * for it.
 */
public final class BadRequest extends IllegalArgumentException {
    /** Braces within quotes or a path are the caller's own text. */
    private static final String SETTING = "(?<![^\\s(])\\{([a-zA-Z]+)}(?!['/]|\\.?\\w)";

    private final String template;
    private final boolean namesSettings;

    public BadRequest(String template) {
        this(template, true);
    }

    private BadRequest(String template, boolean namesSettings) {
        this.template = template;
        this.namesSettings = namesSettings;
    }

    /** For a front end's own message, whose braces are only text. */
    public static BadRequest verbatim(String message) {
        return new BadRequest(message, false);
    }

    public static void unless(boolean condition, String template) {
        if (!condition) {
            throw new BadRequest(template);
        }
    }

    /** The message, with each setting under the name that a function gives it. */
    public String naming(UnaryOperator<String> names) {
        return namesSettings
                ? Pattern.compile(SETTING).matcher(template).replaceAll(setting -> names.apply(setting.group(1)))
                : template;
    }

    @Override
    public String getMessage() {
        return naming(setting -> setting);
    }
}
