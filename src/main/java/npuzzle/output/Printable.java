package npuzzle.output;

import java.util.HexFormat;

/** Keeps users' text from steering a terminal or breaking a line or a document. */
public final class Printable {
    private Printable() {}

    /** Spells out each character that is no text, in the way that JSON does. */
    public static String of(String text) {
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        text.codePoints()
                .forEach(c -> safe.append(
                        isText(c)
                                ? Character.toString(c)
                                : "\\u" + HexFormat.of().toHexDigits((char) c)));
        return safe.toString();
    }

    private static boolean isText(int c) {
        boolean turnsOrBreaksLines = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        return !Character.isISOControl(c)
                && !turnsOrBreaksLines
                && Character.getType(c) != Character.SURROGATE
                && c != 0xFFFE
                && c != 0xFFFF;
    }
}
