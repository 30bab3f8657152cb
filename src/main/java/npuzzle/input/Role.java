package npuzzle.input;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a title or a column's name says about a board. A <i>mark</i> is a title that says a role and nothing else. */
public enum Role {
    START("start", "initial", "begin", "初始", "起始"),
    GOAL("goal", "target", "end", "final", "目标", "最终"),
    NONE;

    private static final int LONGEST_MARK = 80;
    private static final String USE_MARKS = "; mark the boards with 'Start:' and 'Goal:' above them";

    /** Loaded only if there are titles, since a pattern slows the start. */
    private static final class Filler {
        static final Pattern ANY = Pattern.compile("(?i)state|board|position|configuration|状态|棋盘|[\\s\\p{Punct}→]");
    }

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> words;

    Role(String... words) {
        this.words = List.of(words);
    }

    /** The role of a mark such as "Initial state". Any other title has none. */
    public static Role marked(@Nullable String title) {
        String word = title == null ? "" : withoutFiller(title);
        return START.words.contains(word) ? START : GOAL.words.contains(word) ? GOAL : NONE;
    }

    /** Whether a title says no more than "board" or a role. */
    static boolean isGeneric(String title) {
        return marked(title) != NONE
                || (withoutFiller(title).isEmpty() && title.chars().anyMatch(Character::isLetter));
    }

    /** The two marks that a title consists of, as above two grids side by side. Any other title has none. */
    public static List<String> twoMarks(String title) {
        int second = Math.max(START.indexIn(title), GOAL.indexIn(title));
        List<String> halves = second <= 0 ? List.of() : List.of(title.substring(0, second), title.substring(second));
        return halves.stream().allMatch(half -> marked(half) != NONE) ? halves : List.of();
    }

    /** Whether a title is like "Goal: spiral". */
    public static boolean namesGoal(String title) {
        int name = Math.max(title.lastIndexOf(' '), Math.max(title.lastIndexOf(':'), title.lastIndexOf('='))) + 1;
        return name > 0 && Goals.isName(title.substring(name)) && marked(title.substring(0, name)) == GOAL;
    }

    /**
     * Whether the titles of two boards say that the first is the goal.
     *
     * @throws InputException if they only hint at that, or contradict each other
     */
    public static boolean isGoalFirst(@Nullable String first, @Nullable String second) {
        Role one = marked(first);
        Role other = marked(second);
        if (one == other && one != NONE) {
            throw new InputException(
                    "both boards are marked as the " + one.name().toLowerCase(Locale.ROOT));
        } else if (one == GOAL || (GOAL.isAloneIn(first) && START.isAloneIn(second))) {
            return true;
        } else if (other == START) {
            throw new InputException(
                    "only the second board is marked as the start, so the order is in doubt" + USE_MARKS);
        } else if (first != null
                && other != GOAL
                && GOAL.isAloneIn(first)
                && (has(first, "goal") || has(first, "target"))) {
            throw new InputException(InputException.quote(first) + " may mean that the goal comes first" + USE_MARKS);
        }
        return false;
    }

    /** Where a title has one of this role's words, else -1. */
    public int indexIn(String title) {
        return words.stream().mapToInt(word -> indexOf(word, title)).max().orElse(-1);
    }

    /** Whether a title has a word of this role, with none of the other role before it. */
    private boolean isAloneIn(@Nullable String title) {
        int at = title == null ? -1 : indexIn(title);
        return title != null && at >= 0 && (this == START ? GOAL : START).indexIn(title.substring(0, at)) < 0;
    }

    private static String withoutFiller(String title) {
        return title.length() > LONGEST_MARK
                ? title
                : Filler.ANY.matcher(title).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** Whether a text has a word, and not merely its letters within a longer one. */
    public static boolean has(String text, String word) {
        return indexOf(word, text) >= 0;
    }

    private static int indexOf(String word, String text) {
        for (int at = 0; at + word.length() <= text.length(); at++) {
            if (text.regionMatches(true, at, word, 0, word.length())
                    && partsWords(text, at)
                    && partsWords(text, at + word.length())) {
                return at;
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
