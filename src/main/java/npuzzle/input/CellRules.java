package npuzzle.input;

import org.jspecify.annotations.Nullable;

/**
 * What a command lets cells hold.
 *
 * @param partialGoals whether a goal may leave cells open with {@code *}
 * @param labels whether tiles are any words or numbers, which may repeat
 * @param blank the blank's label, if the user named one
 */
public record CellRules(
        boolean partialGoals, boolean labels, @Nullable String blank) {
    /** Each number once, in the start and in the goal. */
    public static final CellRules NUMBERS = new CellRules(false, false, null);

    public boolean mayBeBlank(String label) {
        return blank != null ? label.equals(blank) : label.equals("_") || label.equals("0");
    }
}
