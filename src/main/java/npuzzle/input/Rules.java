package npuzzle.input;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import npuzzle.board.Costs;
import npuzzle.board.Metric;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle is played by besides its start and its goal, as options or a record say it. Null is unsaid.
 *
 * @param cost as {@link Costs#parse} reads it
 * @param labels whether tiles are any words or numbers, which may repeat
 * @param blank the blank's label
 */
public record Rules(
        @Nullable Metric metric,
        @Nullable String cost,
        @Nullable Notation notation,
        boolean labels,
        @Nullable String blank) {
    public static final Rules NONE = new Rules(null, null, null, false, null);

    /** The keys of a record that hold a rule. They are written here, and {@link Rules#read} reads them. */
    public enum Key {
        METRIC,
        NOTATION,
        BLANK_LABEL,
        COST_RULE;

        private final String text = name().toLowerCase(Locale.ROOT);

        /** The value for a puzzle's record, or null where the usual rule holds. */
        public @Nullable String write(Task.Valid task) {
            Problem problem = task.problem();
            return switch (this) {
                case METRIC ->
                    problem.metric() == Metric.SINGLE ? null : problem.metric().toString();
                case NOTATION ->
                    task.notation() == Notation.BLANK ? null : task.notation().toString();
                case BLANK_LABEL -> task.rules().labels ? problem.labelOf(0) : null;
                case COST_RULE -> task.rules().cost;
            };
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** The rules of a record, from the value of each key. Throws {@link InputException} if one names no rule. */
    public static Rules read(UnaryOperator<String> values) {
        String cost = values.apply(Key.COST_RULE.text);
        String blank = values.apply(Key.BLANK_LABEL.text);
        return new Rules(
                named(Key.METRIC, values, Metric.values()),
                cost.isEmpty() ? null : cost,
                named(Key.NOTATION, values, Notation.values()),
                !blank.isEmpty(),
                blank.isEmpty() ? null : blank);
    }

    private static <E extends Enum<E>> @Nullable E named(Key key, UnaryOperator<String> values, E[] choices) {
        String value = values.apply(key.text);
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(value)) {
                return choice;
            }
        }
        if (!value.isEmpty()) {
            throw new InputException(
                    "'" + key + "' is one of " + Arrays.toString(choices) + ", not " + InputException.quote(value));
        }
        return null;
    }

    /** These rules, and a record's where these are unsaid. Pushes and costs do not go together, so either displaces the other. */
    public Rules over(Rules record) {
        return new Rules(
                metric != null || cost != null ? metric : record.metric,
                cost != null || metric == Metric.MULTI ? cost : record.cost,
                notation != null ? notation : record.notation,
                labels || record.labels,
                blank != null ? blank : record.blank);
    }

    /** These rules, with another notation if one is given. */
    Rules inNotation(@Nullable Notation other) {
        return other == null ? this : new Rules(metric, cost, other, labels, blank);
    }

    /** Throws {@link InputException} if the costs are not for this problem. */
    Problem applyTo(Problem problem) {
        Problem counted = metric == null ? problem : problem.withMetric(metric);
        try {
            return cost == null ? counted : counted.withCosts(Costs.parse(cost));
        } catch (IllegalArgumentException unfit) {
            throw new InputException("the costs " + InputException.quote(Objects.requireNonNull(cost))
                    + " cannot be used: " + unfit.getMessage());
        }
    }
}
