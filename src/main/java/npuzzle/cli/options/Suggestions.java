package npuzzle.cli.options;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.Levenshtein;

/** Guesses which of our names an unknown one stands for. */
public final class Suggestions {
    /** What books call the things that we name otherwise. */
    private static final Map<String, String> ELSEWHERE = Map.of(
            "breadth-first", "bfs",
            "depth-first", "dfs",
            "depth-limited", "dfs",
            "iterative-deepening", "ids",
            "uniform-cost", "ucs",
            "dijkstra", "ucs",
            "best-first", "greedy",
            "pattern-database", "pdb",
            "taxicab", "manhattan",
            "snail", "spiral");

    private Suggestions() {}

    /** A remark to follow the unknown name in a message. It is empty if no name is near. */
    public static String hint(String unknown, Collection<?> known) {
        return among(unknown, known.stream().map(Object::toString).toList())
                .map(name -> " (did you mean " + name + "?)")
                .orElse("");
    }

    private static Optional<String> among(String unknown, Collection<String> known) {
        String typed = letters(unknown);
        return Stream.concat(
                        known.stream(),
                        ELSEWHERE.keySet().stream().sorted().filter(other -> known.contains(ELSEWHERE.get(other))))
                .filter(name -> resemble(typed, letters(name)))
                .min(Comparator.comparingInt(name -> Levenshtein.distance(typed, letters(name))))
                .map(name -> known.contains(name) ? name : ELSEWHERE.get(name));
    }

    /** Two names are near if one holds the other, or if they differ in at most a third of their letters. */
    private static boolean resemble(String typed, String name) {
        boolean holds = Math.min(typed.length(), name.length()) >= 3 && (typed.contains(name) || name.contains(typed));
        return holds || Levenshtein.distance(typed, name) <= Math.max(typed.length(), name.length()) / 3;
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replace("*", "star").replaceAll("[-_ ]", "");
    }
}
