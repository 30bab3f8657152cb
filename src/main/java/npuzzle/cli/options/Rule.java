package npuzzle.cli.options;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * How one thing that a call asks for depends on others.
 *
 * @param advice words to follow the message
 */
public record Rule(Condition subject, Kind kind, List<Condition> others, String advice) {
    /** A rule is broken where one of the others is asked for or, if it needs company, where none is. */
    enum Kind {
        CONFLICTS("cannot go with", true, false),
        NEEDS("needs", true, true),
        UNUSED_WITH("has no effect with", false, false),
        UNUSED_WITHOUT("has no effect without", false, true);

        private final String words;
        private final boolean error;
        private final boolean needsCompany;

        Kind(String words, boolean error, boolean needsCompany) {
            this.words = words;
            this.error = error;
            this.needsCompany = needsCompany;
        }
    }

    /** It is an error to give the subject with any of the others. */
    public static Rule conflicts(Condition subject, Condition... others) {
        return new Rule(subject, Kind.CONFLICTS, List.of(others), "");
    }

    /** It is an error to give the subject with none of the others. */
    public static Rule needs(Condition subject, Condition... others) {
        return new Rule(subject, Kind.NEEDS, List.of(others), "");
    }

    /** With any of the others the subject has no effect, and a note says so. */
    public static Rule unusedWith(Condition subject, Condition... others) {
        return new Rule(subject, Kind.UNUSED_WITH, List.of(others), "");
    }

    /** With none of the others the subject has no effect, and a note says so. */
    public static Rule unusedWithout(Condition subject, Condition... others) {
        return new Rule(subject, Kind.UNUSED_WITHOUT, List.of(others), "");
    }

    public Rule advising(String words) {
        return new Rule(subject, kind, others, "; " + words);
    }

    boolean isError() {
        return kind.error;
    }

    /** What to tell the user, or null if the call keeps to this rule. */
    @Nullable
    String breach(Arguments arguments) {
        String typed = subject.typedIn(arguments);
        if (typed == null) {
            return null;
        }
        StringJoiner missing = new StringJoiner(" or ");
        for (Condition other : others) {
            String company = other.typedIn(arguments);
            if (company != null) {
                return kind.needsCompany ? null : typed + " " + kind.words + " " + company + advice;
            }
            missing.add(other.name());
        }
        return kind.needsCompany ? typed + " " + kind.words + " " + missing + advice : null;
    }
}
