package npuzzle.input;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import npuzzle.board.Size;
import org.jspecify.annotations.Nullable;

/** The named fields of a table row or a JSON object, as far as they concern a puzzle. */
final class Fields {
    /** The names that are read; all others are ignored. */
    enum Key {
        ID,
        START,
        GOAL,
        OTHER;

        static Key named(String name) {
            String plain = Lines.plain(name).strip();
            if (plain.equalsIgnoreCase("id") || plain.equalsIgnoreCase("board")) {
                return plain.length() == 2 ? ID : START;
            }
            return switch (Role.named(plain)) {
                case START -> START;
                case GOAL -> GOAL;
                case UNSAID -> OTHER;
            };
        }
    }

    private final Map<Key, String> values = new EnumMap<>(Key.class);
    private @Nullable String fault;

    void put(Key key, String value) {
        if (key != Key.OTHER && !value.isBlank() && values.put(key, key == Key.ID ? value : value.strip()) != null) {
            fail("two fields give the " + key.name().toLowerCase(Locale.ROOT));
        }
    }

    void fail(String cause) {
        fault = cause;
    }

    Entry entry(Position position, @Nullable Size declared) {
        String id = values.get(Key.ID);
        String start = values.get(Key.START);
        String goal = values.get(Key.GOAL);
        if (fault != null || start == null) {
            return new Entry.Bad(id, position, fault != null ? fault : "there is no board under 'board' or 'start'");
        }
        try {
            Entry.Found found = BoardReader.single(start, declared);
            return new Entry.Found(
                    id,
                    position,
                    Role.UNSAID,
                    found.board(),
                    goal == null
                            ? found.goal()
                            : Goals.forStart(goal, found.board().size()));
        } catch (InputException e) {
            return new Entry.Bad(id, position, String.valueOf(e.getMessage()));
        }
    }
}
