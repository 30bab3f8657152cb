package npuzzle.input;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a title or a column's name says about a board. */
public enum Role {
    START("start", "initial", "begin", "初始", "起始"),
    GOAL("goal", "target", "end", "final", "目标", "最终"),
    UNSAID;

    private static final Pattern FILLER = Pattern.compile("(?i)(state|board|position|configuration|状态|棋盘|[\\s_:=-])+");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> words;

    Role(String... words) {
        this.words = List.of(words);
    }

    /** The role whose word is in a title, unless both are. */
    public static Role in(String title) {
        boolean start = START.indexIn(title) >= 0;
        return start == (GOAL.indexIn(title) >= 0) ? UNSAID : start ? START : GOAL;
    }

    /** The role that a heading such as "Initial state" names, with nothing else in it. */
    public static Role named(String heading) {
        String word = withoutFiller(heading).toLowerCase(Locale.ROOT);
        return START.words.contains(word) ? START : GOAL.words.contains(word) ? GOAL : UNSAID;
    }

    /** Whether a heading says no more than "board" or a role, and so makes a poor name. */
    public static boolean isGeneric(String heading) {
        return heading.length() > 1 && (withoutFiller(heading).isEmpty() || named(heading) != UNSAID);
    }

    private static String withoutFiller(String heading) {
        return heading.length() > 40 ? heading : FILLER.matcher(heading).replaceAll("");
    }

    /** Where a title has one of this role's words, else -1. */
    public int indexIn(String title) {
        for (String word : words) {
            for (int at = 0; at + word.length() <= title.length(); at++) {
                if (title.regionMatches(true, at, word, 0, word.length())
                        && partsWords(title, at)
                        && partsWords(title, at + word.length())) {
                    return at;
                }
            }
        }
        return -1;
    }

    /** Chinese has no spaces, so only Latin letters run together, and in {@code goalState} not even those. */
    private static boolean partsWords(String text, int at) {
        return !isLatinLetter(text, at - 1)
                || !isLatinLetter(text, at)
                || (text.charAt(at - 1) >= 'a' && text.charAt(at) <= 'Z');
    }

    private static boolean isLatinLetter(String text, int index) {
        return index >= 0
                && index < text.length()
                && text.charAt(index) < 128
                && Character.isLetter(text.charAt(index));
    }
}
