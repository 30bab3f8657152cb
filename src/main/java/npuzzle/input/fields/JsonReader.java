package npuzzle.input.fields;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.Notes;
import npuzzle.input.ReadOptions;
import npuzzle.input.text.Words;

/** JSON objects, alone or in arrays. Each is answered as it ends, so a long array streams. */
public final class JsonReader {
    private static final int MOST_HEADERS_KEPT = 100;

    /** It also takes what people leave in JSON by hand. */
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Lines.MAX_LINE_BYTES)
                    .build())
            .build();

    /** An object's keys and values, and the objects inside it. */
    private record Item(int line, List<String> names, List<String> values, List<Item> inner) {
        Item(int line) {
            this(line, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        Item with(String name, String value) {
            names.add(name);
            values.add(value);
            return this;
        }
    }

    private final Lines lines;
    private final ReadOptions options;
    private final Notes notes;
    private final Consumer<Entry> entries;
    private final Map<List<String>, Fields> headers = new HashMap<>();

    public JsonReader(Lines lines, ReadOptions options, Notes notes, Consumer<Entry> entries) {
        this.lines = lines;
        this.options = options;
        this.notes = notes;
        this.entries = entries;
    }

    public void read() {
        try {
            if (options.format() != InputFormat.JSONL && !hasOneObjectALine()) {
                parse(JACKSON.createParser(lines.rest()), ", so nothing below is read");
                return;
            }
            while (lines.peek(0) != null) {
                String line = lines.take();
                if (!Words.isComment(line)) {
                    parse(JACKSON.createParser(line), "");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first line may be the broken one, and then the second tells. */
    private boolean hasOneObjectALine() {
        String first = Objects.requireNonNullElse(lines.peek(0), "").strip();
        long open = first.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
        return first.startsWith("{")
                && ((first.endsWith("}") && open == 0)
                        || (first.contains(":")
                                && !first.endsWith("[")
                                && Objects.requireNonNullElse(lines.peek(1), "").startsWith("{")));
    }

    private void parse(JsonParser parser, String loss) throws IOException {
        try (JsonParser json = parser) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                int line = lines.number();
                // Objects at the top are puzzles, and anything else there is the text of boards.
                String text = text(json, this::add);
                List<Entry> boards = text.isBlank()
                        ? List.of()
                        : BoardReader.entries(text, options.apart(ReadOptions.Pace.WHOLE, options.size()), null);
                boards.forEach(board -> entries.accept(board.movedTo(notes.at(line))));
                if (boards.isEmpty() && !text.isBlank()) {
                    add(new Item(line).with("board", text));
                }
            }
        } catch (JsonProcessingException e) {
            String cause = e.getOriginalMessage().split("\n| \\(start marker| \\(for ", 2)[0];
            entries.accept(Entry.Bad.at(notes.at(lines.number()), "this is not JSON" + loss + ": " + cause));
        }
    }

    /** An object without a puzzle of its own stands for those inside it, which take its other keys where they lack them. */
    private void add(Item item) {
        Fields fields = fields(item);
        if (isPuzzle(item) || item.inner.stream().noneMatch(this::holdsPuzzle)) {
            entries.accept(fields.entry(item.values, item.line));
            return;
        }
        for (Item inner : item.inner.stream().filter(this::holdsPuzzle).toList()) {
            for (int i = 0; i < item.names.size(); i++) {
                Key key = fields.header.keys.get(i);
                boolean shared = key == Key.OTHER
                        ? fields.header.rules.containsValue(i)
                        : key != Key.ID && !item.values.get(i).isEmpty();
                if (shared
                        && !inner.names.contains(item.names.get(i))
                        && (key == Key.OTHER || fields(inner).header.column(key) < 0)) {
                    inner.with(item.names.get(i), item.values.get(i));
                }
            }
            add(inner);
        }
    }

    private boolean isPuzzle(Item item) {
        Header header = fields(item).header;
        return header.startCells != null
                || (header.start >= 0 && !item.values.get(header.start).isEmpty())
                || !header.answers.isEmpty();
    }

    private boolean holdsPuzzle(Item item) {
        return isPuzzle(item) || item.inner.stream().anyMatch(this::holdsPuzzle);
    }

    private Fields fields(Item item) {
        Fields fields = headers.get(item.names);
        if (fields == null) {
            if (headers.size() == MOST_HEADERS_KEPT) {
                headers.clear();
            }
            fields = new Fields(new Header(item.names, options), options, notes);
            headers.put(List.copyOf(item.names), fields);
        }
        return fields;
    }

    private Item object(JsonParser json) throws IOException {
        Item item = new Item(lines.number());
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            JsonToken value = json.nextToken();
            if (value == JsonToken.START_ARRAY
                    && (name.equalsIgnoreCase("boards") || name.equalsIgnoreCase("puzzles"))) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    Item board = new Item(lines.number());
                    String text = text(json, item.inner::add);
                    item.inner.add(board.with("board", text));
                }
            } else if (value == JsonToken.START_OBJECT && Key.named(name) == Key.GOAL) {
                json.skipChildren();
                item.with(name, "{...}");
            } else {
                item.with(name, text(json, item.inner::add));
            }
        }
        return item;
    }

    /** A value as text, with a line for each array of tiles. Any objects in it are handed on, and leave no text. */
    private String text(JsonParser json, Consumer<Item> objects) throws IOException {
        if (json.currentToken() == JsonToken.START_OBJECT) {
            objects.accept(object(json));
            return "";
        } else if (json.currentToken() != JsonToken.START_ARRAY) {
            return json.currentToken() == JsonToken.VALUE_NULL ? "" : json.getText();
        }
        StringBuilder text = new StringBuilder();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            boolean scalar = json.currentToken().isScalarValue();
            String value = text(json, objects);
            text.append(!scalar ? value : value.isBlank() ? "_ " : value + (value.contains(" ") ? '\n' : ' '));
        }
        return text.isEmpty() ? "" : text + "\n";
    }
}
