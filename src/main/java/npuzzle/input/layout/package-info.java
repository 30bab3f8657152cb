/** Which cells of some rows make which boards. A layout counts only if the judge accepts all of its boards. */
@NullMarked
package npuzzle.input.layout;

import org.jspecify.annotations.NullMarked;
