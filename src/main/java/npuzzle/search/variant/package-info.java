/**
 * What the searches under other rules share. A {@code Variant} says what is particular to its rules, {@code VariantPlan}
 * runs it much as {@code auto} runs an ordinary puzzle, and a {@code Ladder} gives it tables as it earns them.
 */
package npuzzle.search.variant;
