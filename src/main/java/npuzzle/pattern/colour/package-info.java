/**
 * Exact distances for boards whose tiles are told apart only by colour. They guide the searches for which additive
 * tables are wrong: the multi-tile metric, and goals that several boards meet.
 *
 * <p>An {@code Abstraction} makes tiles alike until their {@code Arrangements} are few enough. A {@code ColourSpace}
 * numbers the boards, or for the multi-tile metric the lines of boards, and a {@code ColourTable} has a byte for each.
 * {@code GoalTiers} chooses the tables for a partial goal or alike tiles, and {@code LineTiers} those for the multi-tile metric.
 */
package npuzzle.pattern.colour;
