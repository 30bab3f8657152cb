package npuzzle;

import java.util.Random;

/** Typing mistakes. */
public final class Typist {
    private static final String KEYS = "0123456789  \n\t,;:/|-_#.[]{}\"'xUud\\\0é，";

    private Typist() {}

    /** Each slip drops, adds or replaces one character. */
    public static String in(String text, int count, Random random) {
        StringBuilder typed = new StringBuilder(text);
        for (int i = 0; i < count && !typed.isEmpty(); i++) {
            int at = random.nextInt(typed.length());
            int kind = random.nextInt(3);
            typed.replace(
                    at,
                    kind == 0 ? at : at + 1,
                    kind == 1 ? "" : String.valueOf(KEYS.charAt(random.nextInt(KEYS.length()))));
        }
        return typed.toString();
    }
}
