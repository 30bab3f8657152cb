package npuzzle.cli.options;

import org.jspecify.annotations.Nullable;

/** Something that a call may ask for, such as an option or one of its values. */
public interface Condition {
    /** The words by which a call asks for it, or null if the call does not. */
    @Nullable
    String typedIn(Arguments arguments);

    /** The words that would ask for it. */
    String name();
}
