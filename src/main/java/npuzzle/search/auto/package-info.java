/**
 * The default search, which is a plan over the other engines. {@code Plans} chooses a list of {@code PlanStep}s from the
 * rules and the size, and {@code Auto} runs it.
 */
package npuzzle.search.auto;
