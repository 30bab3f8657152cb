package npuzzle.input;

/** Input that cannot be read. The message names the cause and, where known, the place. */
public final class InputException extends RuntimeException {
    public InputException(String message) {
        super(message, null, false, false);
    }

    /** A user's text for a message, cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > 60 ? text.substring(0, 57) + "..." : text) + "'";
    }
}
