/**
 * Zero-aware additive pattern databases at one bit an entry.
 *
 * <p>A {@code Pattern} is a set of goal cells, and its {@code PatternTable} tells how many moves of its own tiles bring them
 * home. Tiles are named by their goal cells. An entry is named by a placement (the cells that the tiles occupy, and the free region that holds the
 * blank) and by the order of the tiles along the rows. Patterns that share no tile add up to an admissible estimate.
 * {@code Partitions} cuts a board into patterns, a {@code Lookup} looks one partition up through a symmetry of the
 * board, and a {@code PatternDatabase} is the largest of its lookups. {@code PatternTiers} offers them as {@code
 * Tier}s. The {@code TableCache} keeps tiers of any kind in memory, and has the {@code TableMaker} load or build their
 * tables by a {@code Recipe}.
 */
package npuzzle.pattern;
