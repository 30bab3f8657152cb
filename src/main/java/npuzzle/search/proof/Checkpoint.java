package npuzzle.search.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import npuzzle.board.Moves;
import npuzzle.search.Engine;
import npuzzle.search.Incumbent;
import npuzzle.search.SearchStatistics;
import npuzzle.search.beam.BeamEngine;
import npuzzle.search.idastar.IdaStarEngine;
import npuzzle.search.rows.RowsEngine;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one proof from earlier runs, and where this run records more. Each fact is true by itself, whatever
 * tables and order led to it. docs/formats.md lists the facts.
 */
final class Checkpoint implements AutoCloseable {
    private static final int RADIX = Character.MAX_RADIX;
    private static final Map<String, Engine> FINDERS =
            Map.of("beam", BeamEngine.INSTANCE, "idastar", IdaStarEngine.INSTANCE, "rows", RowsEngine.INSTANCE);

    private final @Nullable CheckpointFile file;

    /** With no file, it knows nothing and records nothing. */
    Checkpoint(@Nullable CheckpointFile file) {
        this.file = file;
    }

    boolean recorded() {
        return file != null;
    }

    Optional<End> end() {
        return facts("end")
                .map(words -> words[0].equals(End.GOAL.toString()) ? End.GOAL : End.START)
                .findFirst();
    }

    int lowerBound() {
        return facts("bound")
                .mapToInt(words -> Integer.parseInt(words[0]))
                .max()
                .orElse(0);
    }

    /** The first of the shortest that are recorded. */
    Optional<Incumbent.Found> path() {
        return facts("path")
                .map(Checkpoint::found)
                .min(Comparator.comparingInt(found -> found.path().length()));
    }

    /** The expansions of earlier runs in a tree. */
    double work(String tree) {
        return facts("work " + tree)
                .mapToDouble(words -> Double.parseDouble(words[0]))
                .sum();
    }

    void record(End end) {
        append(List.of("end " + end));
    }

    void recordBound(int lowerBound) {
        if (lowerBound > lowerBound()) {
            append(List.of("bound " + lowerBound));
        }
    }

    /** A path that the user gave is not recorded, because the next command gives it again. */
    void record(Incumbent.Found found) {
        SearchStatistics statistics = found.statistics();
        String guide = statistics.initialEstimate().isPresent()
                ? " " + statistics.heuristic() + " "
                        + statistics.initialEstimate().getAsInt()
                : "";
        FINDERS.forEach((name, engine) -> {
            if (engine.equals(statistics.engine())) {
                append(List.of("path " + found.path() + " " + name + guide));
            }
        });
    }

    /** The budget's count of expansions is passed here and to each flush, for the work between them. */
    Page page(String tree, long expanded) {
        return new Page(tree, expanded);
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }

    private static Incumbent.Found found(String[] words) {
        SearchStatistics statistics = new SearchStatistics(Objects.requireNonNull(FINDERS.get(words[1])));
        if (words.length > 2) {
            statistics.guidedBy(words[2]);
            statistics.estimated(Integer.parseInt(words[3]));
        }
        return new Incumbent.Found(Moves.parse(words[0]), statistics);
    }

    /** Finds the facts that begin with some words, and gives the rest of each. */
    private Stream<String[]> facts(String beginning) {
        return (file == null ? Stream.<String>empty() : file.facts().stream())
                .filter(fact -> fact.startsWith(beginning + " "))
                .map(fact -> fact.substring(beginning.length() + 1).split(" ", -1));
    }

    private void append(List<String> facts) {
        if (file != null && !facts.isEmpty()) {
            file.append(facts);
        }
    }

    /** The facts about the subtrees of one tree under one bound. Any thread may use it. */
    final class Page {
        private final String tree;
        private final long[] clearedBefore;
        private final Map<Long, Moves> positions = new HashMap<>();
        private final Map<Long, Moves> paths = new HashMap<>();

        // The facts that have not been written to the file yet.
        private final StringBuilder cleared = new StringBuilder();
        private final List<String> pending = new ArrayList<>();
        private long expandedAtFlush;

        private Page(String tree, long expanded) {
            this.tree = tree;
            expandedAtFlush = expanded;
            clearedBefore = facts("clear " + tree)
                    .flatMap(Arrays::stream)
                    .mapToLong(word -> Long.parseLong(word, RADIX))
                    .sorted()
                    .toArray();
            facts("reached " + tree)
                    .forEach(words -> positions.put(Long.parseLong(words[0], RADIX), Moves.parse(words[1])));
            facts("found " + tree).forEach(words -> paths.put(Long.parseLong(words[0], RADIX), Moves.parse(words[1])));
        }

        boolean wasCleared(long subtree) {
            return Arrays.binarySearch(clearedBefore, subtree) >= 0;
        }

        @Nullable
        Moves positionIn(long subtree) {
            return positions.get(subtree);
        }

        @Nullable
        Moves pathIn(long subtree) {
            return paths.get(subtree);
        }

        synchronized void cleared(long subtree) {
            cleared.append(' ').append(Long.toString(subtree, RADIX));
        }

        synchronized void reached(long subtree, Moves position) {
            pending.add("reached " + tree + " " + Long.toString(subtree, RADIX) + " " + position);
        }

        synchronized void found(long subtree, Moves path) {
            pending.add("found " + tree + " " + Long.toString(subtree, RADIX) + " " + path);
        }

        synchronized void flush(long expanded) {
            if (!cleared.isEmpty()) {
                pending.add("clear " + tree + cleared);
            }
            if (expanded > expandedAtFlush) {
                pending.add("work " + tree + " " + (expanded - expandedAtFlush));
                expandedAtFlush = expanded;
            }
            append(pending);
            pending.clear();
            cleared.setLength(0);
        }
    }
}
