package npuzzle.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off the words and marks that people put around their moves. */
final class Wording {
    private static final Pattern STEP_NUMBER = Pattern.compile("(?i)(?<![^\\s,;])(?:step |move )?(\\d{1,8})[.):]");
    private static final Pattern LABEL = Pattern.compile("(?i)^\\s*(?:moves|path|solution|answer) ?[:=]");
    private static final Pattern JOINING_WORD = Pattern.compile("(?i)\\b(?:and|then)\\b");
    private static final Pattern COUNT = Pattern.compile("(?i)(?<!\\d)(\\d{1,8}) (?:moves?|steps?)\\b:?");

    private Wording() {}

    /** In {@code U→L→D} the arrow means "then". It is a move only among other arrows, or where nothing follows it. */
    static String withoutJoiningArrows(String text) {
        boolean joins = text.indexOf('→') > 0
                && text.chars().noneMatch(c -> "↑↓←".indexOf(c) >= 0)
                && Pattern.compile("(?<![\\w\\s])\\s?→|→\\s?(?![\\w\\s])")
                        .matcher(text.strip())
                        .results()
                        .findAny()
                        .isEmpty();
        return joins ? text.replace('→', ' ') : text;
    }

    /** The number in a remark such as {@code (5 moves)}, else -1. */
    static int count(String text) {
        Matcher remark = COUNT.matcher(text);
        return remark.find() ? Row.number(remark.group(1)) : -1;
    }

    /** Without a label, a remark on the count, "and", "then" and the steps' numbers. */
    static String strip(String text) {
        String moves = LABEL.matcher(COUNT.matcher(text).replaceFirst(" ")).replaceFirst(" ");
        return withoutStepNumbers(JOINING_WORD.matcher(moves).replaceAll(" "));
    }

    /** Numbers that do not count up from 1 may be tiles, and so stay. */
    private static String withoutStepNumbers(String text) {
        Matcher step = STEP_NUMBER.matcher(text);
        for (int expected = 1; step.find(); expected++) {
            if (Row.number(step.group(1)) != expected) {
                return text;
            }
        }
        return step.replaceAll(" ");
    }
}
