package npuzzle.cli.options;

import java.io.File;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.TypeConversionException;

/**
 * The declaration of one option or positional parameter. A method that refines it returns a copy, which is the same
 * option to {@link Arguments}, so a command can narrow a shared option for itself.
 */
public final class Option<T> implements Condition {
    /** The headings of a long help, in order. A command's own options come first, under none. */
    enum Group {
        OWN(""),
        INPUT("Input:\n"),
        OUTPUT("Output:\n"),
        SEARCH("Search:\n"),
        LIMITS("Limits:\n"),
        RULES("Other rules:\n"),
        COURSE("For a course:\n"),
        PROOFS("Long proofs:\n"),
        GENERAL("General:\n");

        final String heading;

        Group(String heading) {
            this.heading = heading;
        }
    }

    final Group group;

    /** As the help shows it: {@code -f --format=F}, {@code --trace}, or {@code INPUT} for a positional parameter. */
    private final String signature;

    private final String name;

    private String description;
    private Class<?> type = Object.class;
    private @Nullable Function<String, ?> converter;
    private List<String> choices = List.of();
    private boolean required;
    private boolean negatable;
    private boolean repeatable;
    private String separator = "";

    @Nullable
    T fallback;

    @Nullable
    Option<Boolean> implied;

    private Option(Group group, String signature, String description) {
        this.group = group;
        this.signature = signature;
        int equals = signature.indexOf('=');
        name = signature.substring(signature.indexOf(' ') + 1, equals < 0 ? signature.length() : equals);
        this.description = description;
    }

    static Option<Boolean> flag(Group group, String signature, String description) {
        Option<Boolean> flag = new Option<>(group, signature, description);
        flag.type = boolean.class;
        return flag;
    }

    /** The converter throws {@link IllegalArgumentException} with a message for the user. */
    static <T> Option<T> value(Group group, String signature, Function<String, T> converter, String description) {
        Option<T> option = new Option<>(group, signature, description);
        option.converter = converter;
        return option;
    }

    static Option<String> text(Group group, String signature, String description) {
        return value(group, signature, Function.identity(), description);
    }

    /** The shell completes a file's name. */
    static Option<File> file(Group group, String signature, Function<String, File> converter, String description) {
        Option<File> option = value(group, signature, converter, description);
        option.type = File.class;
        return option;
    }

    static <T> Option<T> choice(Group group, String signature, T[] values, String description) {
        return new Option<T>(group, signature, description).among(List.of(values));
    }

    /** Takes only these values. */
    public Option<T> among(List<T> values) {
        Option<T> copy = suggesting(values);
        copy.converter = text -> Converters.named(values, text);
        return copy;
    }

    public Option<T> describedAs(String other) {
        Option<T> copy = copy(fallback);
        copy.description = other;
        return copy;
    }

    public Option<T> required() {
        Option<T> copy = copy(fallback);
        copy.required = true;
        return copy;
    }

    /** The shell completes these values, and they take the place of {@code CHOICES} in the description. */
    Option<T> suggesting(List<?> values) {
        Option<T> copy = copy(fallback);
        copy.choices = Converters.names(values);
        return copy;
    }

    Option<T> orElse(T value) {
        return copy(value);
    }

    /** Turns a flag on too. A message about that flag then names this option, which is the one that was typed. */
    Option<T> implying(Option<Boolean> flag) {
        Option<T> copy = copy(fallback);
        copy.implied = flag;
        return copy;
    }

    Option<T> negatable() {
        Option<T> copy = copy(fallback);
        copy.negatable = true;
        return copy;
    }

    /** May be given many times and, unless the separator is empty, with several values at once. */
    Option<List<T>> repeatable(String valueSeparator) {
        Option<List<T>> copy = copy(List.of());
        copy.repeatable = true;
        copy.separator = valueSeparator;
        return copy;
    }

    /** The long name, or the label of a positional parameter. */
    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable String typedIn(Arguments arguments) {
        return arguments.has(this) ? arguments.typedName(name()) : null;
    }

    /** The condition that the option has one of some values, as given or by default. */
    public Condition is(List<T> values) {
        return new HasValue<>(this, values);
    }

    public Condition is(T value) {
        return is(List.of(value));
    }

    private record HasValue<T>(Option<T> option, List<T> values) implements Condition {
        @Override
        public @Nullable String typedIn(Arguments arguments) {
            T value = arguments.find(option).orElse(option.fallback);
            return value != null && values.contains(value) ? option.is(value).name() : null;
        }

        @Override
        public String name() {
            if (option.negatable) {
                return (values.contains(false) ? "--no-" : "--") + option.name().substring(2);
            }
            return (option.positional() ? "" : option.name() + " ") + String.join(" or ", Converters.names(values));
        }
    }

    boolean positional() {
        return !signature.startsWith("-");
    }

    /** Whether a call needs this option or may name it. Short options can be run together, so any of them may be meant. */
    boolean mayBeAmong(List<String> words) {
        for (String word : words) {
            if (word.startsWith("--")
                    ? word.contains(name().substring(2))
                    : word.startsWith("-") && !signature.startsWith("--")) {
                return true;
            }
        }
        return required;
    }

    /** The model of this option for picocli. */
    ArgSpec spec() {
        String text = description.replace("CHOICES", String.join(", ", choices));
        Class<?> declared = repeatable ? List.class : type;
        ITypeConverter<?>[] converters =
                converter == null ? new ITypeConverter<?>[0] : new ITypeConverter<?>[] {new Conversion(converter)};
        List<String> candidates = choices.isEmpty() ? null : choices;
        // The two builders share these methods, but in a class that picocli does not make public.
        if (positional()) {
            return PositionalParamSpec.builder()
                    .userObject(this)
                    .description(text)
                    .type(declared)
                    .auxiliaryTypes(type)
                    .converters(converters)
                    .completionCandidates(candidates)
                    .paramLabel(signature)
                    .arity(repeatable ? "0..*" : "0..1")
                    .index(repeatable ? "*" : "0")
                    .build();
        }
        String[] namesAndLabel = signature.split("=", 2);
        return OptionSpec.builder(namesAndLabel[0].split(" ", -1))
                .userObject(this)
                .description(text)
                .type(declared)
                .auxiliaryTypes(type)
                .converters(converters)
                .completionCandidates(candidates)
                .paramLabel(namesAndLabel[namesAndLabel.length - 1])
                .splitRegex(separator)
                .required(required)
                .negatable(negatable)
                .usageHelp(this == Options.HELP)
                .versionHelp(this == Options.VERSION)
                .build();
    }

    private <U> Option<U> copy(@Nullable U itsFallback) {
        Option<U> copy = new Option<>(group, signature, description);
        copy.type = type;
        copy.converter = converter;
        copy.choices = choices;
        copy.required = required;
        copy.negatable = negatable;
        copy.repeatable = repeatable;
        copy.separator = separator;
        copy.implied = implied;
        copy.fallback = itsFallback;
        return copy;
    }

    /**
     * A lambda of picocli's interface would keep all its converters out of Java 17's class archive, and slow each
     * start.
     */
    private record Conversion(Function<String, ?> converter) implements ITypeConverter<Object> {
        @Override
        public Object convert(String text) {
            try {
                return converter.apply(text.replace(Syntax.SHIELD, ""));
            } catch (IllegalArgumentException unfit) {
                throw new TypeConversionException(unfit.getMessage());
            }
        }
    }
}
