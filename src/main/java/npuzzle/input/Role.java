package npuzzle.input;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a title or a column's name says about a board. A <i>mark</i> is a title that says a role and nothing else. */
public enum Role {
    START("(?<![a-z])(start|initial|begin)(?![a-z])|初始|起始"),
    GOAL("(?<![a-z])(goal|target|end|final)(?![a-z])|目标|最终"),
    NONE("(?!)");

    private static final Pattern FILLER = Pattern.compile("state|board|position|configuration|状态|棋盘|[\\s\\p{Punct}→]");
    private static final Pattern WITHIN_CAMEL_CASE = Pattern.compile("(?<=[a-z])(?=[A-Z])");
    private static final String USE_MARKS = "; mark the boards with 'Start:' and 'Goal:' above them";

    private final Pattern word;

    Role(String word) {
        this.word = Pattern.compile(word);
    }

    /** The role of a mark such as "Initial state". Any other title has none. */
    public static Role marked(String title) {
        String word = withoutFiller(title);
        return word.isEmpty()
                ? NONE
                : START.word.matcher(word).matches()
                        ? START
                        : GOAL.word.matcher(word).matches() ? GOAL : NONE;
    }

    /** Whether a title says more than "board" or a role. */
    static boolean isName(String title) {
        return !withoutFiller(title).isEmpty() && marked(title) == NONE;
    }

    /** The two marks that a title consists of, as above two grids side by side. Any other title has none. */
    public static List<String> twoMarks(String title) {
        int second = Math.max(0, Math.max(START.indexIn(title), GOAL.indexIn(title)));
        List<String> halves =
                List.of(words(title).substring(0, second), words(title).substring(second));
        return halves.stream().allMatch(half -> marked(half) != NONE) ? halves : List.of();
    }

    /** Whether a title is like "Goal: spiral". */
    public static boolean namesGoal(String title) {
        String[] halves = title.split("[\\s:=](?=[^\\s:=]+$)", 2);
        return halves.length == 2 && Goals.isName(halves[1]) && marked(halves[0]) == GOAL;
    }

    /** Whether two boards' titles put the goal first. Throws {@link InputException} if they only hint at that. */
    public static boolean isGoalFirst(String first, String second) {
        Role one = marked(first);
        Role other = marked(second);
        if (one == other && one != NONE) {
            throw new InputException(
                    "both boards are marked as the " + one.name().toLowerCase(Locale.ROOT));
        } else if (one == GOAL || (GOAL.leadsIn(first) && START.leadsIn(second))) {
            return true;
        } else if (other == START || second.equalsIgnoreCase("from")) {
            throw new InputException(
                    "only the second board seems to be the start, so the order is in doubt" + USE_MARKS);
        } else if (other != GOAL && hintsAtGoal(first)) {
            throw new InputException(askForMarks(first));
        }
        return false;
    }

    /** Whether a title that is no mark may still mean that its board is the goal. */
    static boolean hintsAtGoal(String title) {
        return !title.isEmpty() && GOAL.leadsIn(title) && has(title, "goal|target");
    }

    static String askForMarks(String title) {
        return InputException.quote(title) + " may mean that the goal comes first" + USE_MARKS;
    }

    /** Whether a text has one of some words, which are given with bars between them. */
    public static boolean has(String text, String words) {
        return words(text).matches("(?s).*(?<![a-z])(" + words + ")(?![a-z]).*");
    }

    /** Whether a title has a word of this role, and none of the other role before it. */
    public boolean leadsIn(String title) {
        int other = (this == START ? GOAL : START).indexIn(title);
        return indexIn(title) >= 0 && (other < 0 || indexIn(title) < other);
    }

    private int indexIn(String title) {
        Matcher found = word.matcher(words(title));
        return found.find() ? found.start() : -1;
    }

    private static String withoutFiller(String title) {
        return title.isEmpty()
                ? title
                : FILLER.matcher(title.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static String words(String text) {
        return WITHIN_CAMEL_CASE.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);
    }
}
