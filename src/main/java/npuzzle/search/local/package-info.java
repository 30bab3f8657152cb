/**
 * The textbook's local searches. Each moves one board along a {@code Walk}, and keeps no other boards to fall back on,
 * so it may fail.
 */
package npuzzle.search.local;
