package npuzzle.input;

import java.util.List;
import java.util.Locale;

/** What a title or a column's name says about a board. */
public enum Role {
    START("start", "initial", "begin", "初始", "起始"),
    GOAL("goal", "target", "end", "final", "目标", "最终"),
    UNSAID;

    private static final String FILLER = "(?i)(state|board|position|configuration|状态|棋盘|[\\s_:=-])+";

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> words;

    Role(String... words) {
        this.words = List.of(words);
    }

    /** The role whose word is in a title, unless both are. */
    static Role in(String title) {
        String lower = title.toLowerCase(Locale.ROOT);
        boolean start = START.isIn(lower);
        return start == GOAL.isIn(lower) ? UNSAID : start ? START : GOAL;
    }

    /** The role that a heading such as "Initial state" names, with nothing else in it. */
    static Role named(String heading) {
        String word = withoutFiller(heading).toLowerCase(Locale.ROOT);
        return START.words.contains(word) ? START : GOAL.words.contains(word) ? GOAL : UNSAID;
    }

    /** Whether a heading says no more than "board" or a role, and so makes a poor name. */
    static boolean isGeneric(String heading) {
        return heading.length() > 1 && (withoutFiller(heading).isEmpty() || named(heading) != UNSAID);
    }

    private static String withoutFiller(String heading) {
        return heading.length() > 40 ? heading : heading.replaceAll(FILLER, "");
    }

    private boolean isIn(String title) {
        for (String word : words) {
            for (int at = title.indexOf(word); at >= 0; at = title.indexOf(word, at + 1)) {
                // Chinese has no spaces, so only Latin letters can make a word part of a longer one.
                if (!isLatinLetter(title, at - 1) && !isLatinLetter(title, at + word.length())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isLatinLetter(String text, int index) {
        return index >= 0 && index < text.length() && text.charAt(index) >= 'a' && text.charAt(index) <= 'z';
    }
}
