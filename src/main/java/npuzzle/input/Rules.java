package npuzzle.input;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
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

    /** The keys of a record that hold a rule. Each is written and read here, so that none can be written but not read. */
    public enum Key {
        METRIC,
        NOTATION,
        BLANK_LABEL,
        COST_RULE;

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

        /** Some rules with this one added. Throws {@link InputException} if the value names none. */
        public Rules read(String value, Rules to) {
            return switch (this) {
                case METRIC -> new Rules(named(value, Metric.values()), to.cost, to.notation, to.labels, to.blank);
                case NOTATION -> to.inNotation(named(value, Notation.values()));
                case BLANK_LABEL -> new Rules(to.metric, to.cost, to.notation, true, value);
                case COST_RULE -> new Rules(to.metric, value, to.notation, to.labels, to.blank);
            };
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }

        private <E extends Enum<E>> E named(String value, E[] choices) {
            for (E choice : choices) {
                if (choice.name().equalsIgnoreCase(value)) {
                    return choice;
                }
            }
            throw new InputException(
                    "'" + this + "' is one of " + Arrays.toString(choices) + ", not " + InputException.quote(value));
        }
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
