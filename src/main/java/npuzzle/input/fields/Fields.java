package npuzzle.input.fields;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import npuzzle.board.Metric;
import npuzzle.board.Size;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.Goals;
import npuzzle.input.InputException;
import npuzzle.input.Position;
import npuzzle.input.ReadOptions;
import npuzzle.input.Role;
import npuzzle.input.tiles.Cells;
import npuzzle.input.tiles.Chars;
import npuzzle.input.tiles.Shapes;
import org.jspecify.annotations.Nullable;

/** The named fields of a table row or a JSON object, as far as they concern a puzzle. */
final class Fields {
    private final Map<Key, String> values = new EnumMap<>(Key.class);

    /** The values that may be boards, by the names of their fields, until it is known which is the start. */
    private final Map<String, String> candidates = new LinkedHashMap<>();

    private final Position position;
    private final @Nullable UnusedBoards unused;
    private @Nullable String fault;

    /** A row that is only tried has no {@code unused}, and so gives no notes. */
    Fields(Position position, @Nullable UnusedBoards unused) {
        this.position = position;
        this.unused = unused;
    }

    void put(Key key, String name, String value) {
        if (value.isBlank() && key != Key.MOVES && key != Key.ANSWER) {
            return;
        } else if ((key == Key.OTHER || key == Key.LIKELY_START || key == Key.INIT)
                && unused != null
                && unused.examines(name)) {
            candidates.put(name, value.strip());
        }
        boolean twice = key != Key.OTHER && values.put(key, key == Key.ID ? value : value.strip()) != null;
        if (twice && (key == Key.ID || key == Key.START || key == Key.GOAL)) {
            fail("two fields give the " + key.name().toLowerCase(Locale.ROOT));
        }
    }

    void fail(String cause) {
        fault = cause;
    }

    boolean hasBoard() {
        return start() != null;
    }

    boolean hasAnswer() {
        return answer() != null;
    }

    /** Takes the goal, the metric and the shape of the object around this one, where it has none. */
    void inherit(Fields outer) {
        outer.values.forEach((key, value) -> {
            if (key.isInherited()) {
                values.putIfAbsent(key, value);
            }
        });
        outer.candidates.forEach(candidates::putIfAbsent);
    }

    Entry entry(ReadOptions options) {
        String id = values.get(Key.ID);
        String start = start();
        String goal = values.get(Key.GOAL);
        String savedCause = "invalid".equals(values.get(Key.STATUS)) ? values.get(Key.MESSAGE) : null;
        Extras extras = new Extras(answer(), values.get(Key.AUTHOR), metric());
        if (start == null && savedCause != null) {
            return new Entry.Bad(id, new Position(null, 0), savedCause); // It names the place in the first input.
        } else if (fault == null && start == null && options.grading() && hasAnswer()) {
            return new Entry.Answer(id, position, extras);
        } else if (fault != null || start == null) {
            return new Entry.Bad(
                    id, position, fault != null ? fault : "there is no board under 'board' or 'start'", extras);
        }
        try {
            Entry.Found found = BoardReader.single(start, options, shape());
            Cells itsGoal = goal == null ? found.goal() : Goals.forStart(goal, found.board(), options);
            for (Map.Entry<String, String> field : candidates.entrySet()) {
                String value = field.getValue().equals(start) ? "" : field.getValue();
                Objects.requireNonNull(unused)
                        .examine(field.getKey(), value, found.board().size(), position);
            }
            return new Entry.Found(id, position, Role.UNSAID, found.board(), itsGoal, extras);
        } catch (InputException e) {
            return new Entry.Bad(id, position, String.valueOf(e.getMessage()), extras);
        }
    }

    private @Nullable String start() {
        return values.getOrDefault(Key.START, values.getOrDefault(Key.LIKELY_START, values.get(Key.INIT)));
    }

    private @Nullable String answer() {
        return values.getOrDefault(Key.MOVES, values.get(Key.ANSWER));
    }

    private @Nullable Metric metric() {
        for (Metric metric : Metric.values()) {
            if (metric.name().equalsIgnoreCase(values.get(Key.METRIC))) {
                return metric;
            }
        }
        return null;
    }

    private @Nullable Size shape() {
        Size sides = Shapes.size(
                Chars.number(values.getOrDefault(Key.WIDTH, "")), Chars.number(values.getOrDefault(Key.HEIGHT, "")));
        return sides != null ? sides : Shapes.named(values.getOrDefault(Key.SIZE, ""));
    }
}
