package npuzzle.input;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import npuzzle.board.Metric;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The named fields of a table row or a JSON object, as far as they concern a puzzle. */
final class Fields {
    private static final String AUTHORS = "((student|full)[ _]?)?name|student([ _]?id)?";
    private static final String ANSWERS =
            "(?s)(?!.*(count|length|number|num\\b|num_|time))(.*[^a-z])?(moves|answer|solution)([^a-z].*)?";

    /** The names that are read; all others are ignored. */
    enum Key {
        ID,
        START,
        GOAL,
        MOVES,
        /** The answer where no field is called {@code moves}. */
        ANSWER,
        AUTHOR,
        METRIC,
        /** A name that is the board's only where no field is called so. */
        LIKELY_START,
        SIZE,
        WIDTH,
        HEIGHT,
        STATUS,
        MESSAGE,
        OTHER;

        /** Whether an object or array under this name may hold puzzles of its own. */
        boolean mayWrapPuzzles() {
            return this == OTHER || this == STATUS || this == MESSAGE || this == AUTHOR || this == METRIC;
        }

        static Key named(String name, boolean grading) {
            String plain = Lines.plain(name).strip().toLowerCase(Locale.ROOT);
            return switch (plain) {
                case "id" -> ID;
                case "board", "start" -> START;
                case "goal" -> GOAL;
                case "moves" -> MOVES;
                case "puzzle", "grid", "state", "tiles" -> LIKELY_START;
                case "size", "shape" -> SIZE;
                case "width", "columns", "cols" -> WIDTH;
                case "height", "rows" -> HEIGHT;
                case "metric" -> METRIC;
                case "status" -> STATUS;
                case "message" -> MESSAGE;
                default ->
                    switch (Role.named(plain)) {
                        case START -> START;
                        case GOAL -> GOAL;
                        case UNSAID ->
                            plain.matches(AUTHORS) ? AUTHOR : grading && plain.matches(ANSWERS) ? ANSWER : OTHER;
                    };
            };
        }
    }

    private final Map<Key, String> values = new EnumMap<>(Key.class);
    private final Position position;
    private @Nullable String fault;

    Fields(Position position) {
        this.position = position;
    }

    void put(Key key, String value) {
        if (key != Key.OTHER
                && (!value.isBlank() || key == Key.MOVES || key == Key.ANSWER)
                && values.put(key, key == Key.ID ? value : value.strip()) != null
                && (key == Key.ID || key == Key.START || key == Key.GOAL)) {
            fail("two fields give the " + key.name().toLowerCase(Locale.ROOT));
        }
    }

    boolean hasAnswer() {
        return values.containsKey(Key.MOVES) || values.containsKey(Key.ANSWER);
    }

    boolean hasBoard() {
        return values.containsKey(Key.START) || values.containsKey(Key.LIKELY_START);
    }

    /** Takes the goal and the shape of the object around this one, where it has none. */
    Fields inherit(Fields outer) {
        outer.values.forEach((key, value) -> {
            if (key == Key.GOAL || key == Key.SIZE || key == Key.WIDTH || key == Key.HEIGHT || key == Key.METRIC) {
                values.putIfAbsent(key, value);
            }
        });
        return this;
    }

    void fail(String cause) {
        fault = cause;
    }

    Entry entry(ReadOptions options) {
        String id = values.get(Key.ID);
        String start = values.getOrDefault(Key.START, values.get(Key.LIKELY_START));
        String goal = values.get(Key.GOAL);
        String savedCause = "invalid".equals(values.get(Key.STATUS)) ? values.get(Key.MESSAGE) : null;
        if (start == null && savedCause != null) {
            return new Entry.Bad(id, new Position(null, 0), savedCause); // it names the place in the first input
        }
        Metric metric = Arrays.stream(Metric.values())
                .filter(one -> one.toString().equals(values.get(Key.METRIC)))
                .findFirst()
                .orElse(null);
        Extras extras =
                new Extras(values.getOrDefault(Key.MOVES, values.get(Key.ANSWER)), values.get(Key.AUTHOR), metric);
        if (fault == null && start == null && options.grading() && extras.moves() != null) {
            return new Entry.Answer(id, position, extras);
        }
        if (fault != null || start == null) {
            return new Entry.Bad(
                    id, position, fault != null ? fault : "there is no board under 'board' or 'start'", extras);
        }
        try {
            Entry.Found found =
                    BoardReader.single(start, options.forOneBoard(options.size(), Lookahead.PATIENT), shape());
            return new Entry.Found(
                    id,
                    position,
                    Role.UNSAID,
                    found.board(),
                    goal == null ? found.goal() : Goals.forStart(goal, found.board(), options),
                    extras);
        } catch (InputException e) {
            return new Entry.Bad(id, position, String.valueOf(e.getMessage()), extras);
        }
    }

    private @Nullable Size shape() {
        Size sides = Assembler.size(
                Row.number(values.getOrDefault(Key.WIDTH, "")), Row.number(values.getOrDefault(Key.HEIGHT, "")));
        return sides != null ? sides : Titles.shape(values.getOrDefault(Key.SIZE, ""));
    }
}
