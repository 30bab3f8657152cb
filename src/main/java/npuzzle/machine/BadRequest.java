package npuzzle.machine;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The caller asked for what cannot be done. Any other {@link IllegalArgumentException} that reaches the command line is a
 * bug. The message writes a setting in braces, as in {@code {timeLimit}}, so that each front end can use its own name
 * for it.
 */
public final class BadRequest extends IllegalArgumentException {
    private final String template;

    public BadRequest(String template) {
        this.template = template;
    }

    public static void unless(boolean condition, String template) {
        if (!condition) {
            throw new BadRequest(template);
        }
    }

    /** The message, with each setting under the name that a function gives it. */
    public String naming(UnaryOperator<String> names) {
        return Pattern.compile("\\{([a-zA-Z]+)}")
                .matcher(template)
                .replaceAll(setting -> names.apply(setting.group(1)));
    }

    @Override
    public String getMessage() {
        return naming(setting -> setting);
    }
}
