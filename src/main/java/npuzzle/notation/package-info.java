/**
 * A path as people write it. {@code PathReader} reads anyone's moves: {@code MoveText} tidies the text, {@code
 * MoveParser} makes a {@code WrittenPath} of it in each way that it can be read, and a {@code Player} plays those to
 * find the one that is meant. {@code MoveFormat} writes a path.
 */
package npuzzle.notation;
