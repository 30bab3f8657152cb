package npuzzle.notation;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import npuzzle.input.InputException;
import npuzzle.input.Lines;
import org.apache.commons.io.IOUtils;

/** Fetches the text of someone's moves, and takes off the words and marks around them. */
public final class MoveText {
    /** Several times the longest path that any board needs. */
    static final int MAX_MOVES = 20_000_000;

    private static final Pattern COMMENT = Pattern.compile("(?m)#.*|(?<=\\d) +//(?= *\\p{L}).*");
    private static final Pattern QUOTED = Pattern.compile("(?<![^\\s,;:=>\\[({|/\"-])'([^']*)'");
    private static final Pattern STEP_NUMBER = Pattern.compile("(?i)(?<![^\\s,;])(?:step |move )?(\\d{1,8})[.):]");
    private static final Pattern HEADING = Pattern.compile("(?i)^\\s*(?:moves|path|solution|answer) ?[:=]");
    private static final Pattern JOINING_WORD = Pattern.compile("(?i)\\b(?:and|then)\\b");
    private static final Pattern COUNT =
            Pattern.compile("(?i)(?<!\\d)(\\d{1,8}) (?:(?:multi-tile )?moves?|steps?|push(?:es)?)\\b:?");
    private static final Pattern LONE_ARROW = Pattern.compile("(?<![\\w\\s])\\s?→|→\\s?(?![\\w\\s])");

    private MoveText() {}

    /** An argument's own text, or with {@code @FILE} that of the file. A byte-order mark overrides the encoding. */
    public static String of(String argument, Charset encoding) {
        if (argument.indexOf(Lines.UNDECODED) >= 0 && !new File(argument.substring(1)).exists()) {
            throw new InputException("the locale's character set cannot decode the argument "
                    + InputException.quote(argument) + "; set a locale that can, such as LC_ALL=C.UTF-8");
        }
        if (!argument.startsWith("@")) {
            return argument;
        }
        try (InputStream file = new FileInputStream(argument.substring(1))) {
            byte[] bytes = file.readNBytes(2 * MAX_MOVES);
            if (file.read() >= 0) {
                throw tooMany();
            }
            return IOUtils.toString(Lines.decoded(new ByteArrayInputStream(bytes), encoding));
        } catch (IOException e) {
            throw new InputException("cannot read the moves in " + e.getMessage());
        }
    }

    static InputException tooMany() {
        return new InputException("more than the limit of " + MAX_MOVES + " moves");
    }

    /** With ASCII in place of typographic marks, and without comments, pairs of quotes and arrows that mean "then". */
    static String plain(String text) {
        String ascii = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("\r\n?", "\n")
                .replaceAll("[‘’]", "'")
                .replaceAll("[“”、−–—‐│\\uFEFF\\u200B]", " ");
        return withoutJoiningArrows(
                QUOTED.matcher(COMMENT.matcher(ascii).replaceAll("")).replaceAll(" $1 "));
    }

    /** The number in a remark such as {@code (5 moves)}, else -1. */
    static int statedCount(String text) {
        Matcher remark = COUNT.matcher(text);
        return remark.find() ? Integer.parseInt(remark.group(1)) : -1;
    }

    /** With spaces in place of a heading, a remark on the count, "and", "then" and the steps' numbers. */
    static String withoutRemarks(String text) {
        String moves = HEADING.matcher(COUNT.matcher(text).replaceFirst(MoveText::spaces))
                .replaceFirst(MoveText::spaces);
        return withoutStepNumbers(JOINING_WORD.matcher(moves).replaceAll(MoveText::spaces));
    }

    /** In {@code U→L→D} the arrow means "then". It is a move only among other arrows, or where nothing follows it. */
    private static String withoutJoiningArrows(String text) {
        boolean joins = text.indexOf('→') > 0
                && text.chars().noneMatch(c -> "↑↓←".indexOf(c) >= 0)
                && !LONE_ARROW.matcher(text.strip()).find();
        return joins ? text.replace('→', ' ') : text;
    }

    /** Numbers that do not count up from 1 may be tiles, and so stay. */
    private static String withoutStepNumbers(String text) {
        Matcher step = STEP_NUMBER.matcher(text);
        for (int expected = 1; step.find(); expected++) {
            if (Integer.parseInt(step.group(1)) != expected) {
                return text;
            }
        }
        return step.replaceAll(MoveText::spaces);
    }

    /** Keeps the places of the characters that follow, which an error may name. */
    private static String spaces(MatchResult match) {
        return " ".repeat(match.end() - match.start());
    }
}
