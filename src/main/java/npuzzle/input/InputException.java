package npuzzle.input;

/** Input that cannot be read. The message names the cause and, where known, the place. */
public final class InputException extends RuntimeException {
    private final int line;

    public InputException(String message) {
        this(0, message);
    }

    InputException(int line, String message) {
        super(message, null, false, false);
        this.line = line;
    }

    /** The line at fault where that is not the first line of the board, else 0. */
    int line() {
        return line;
    }

    /** A user's text for a message, cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > 60 ? text.substring(0, 57) + "..." : text) + "'";
    }
}
