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
import java.util.function.Consumer;
import npuzzle.input.BoardReader;
import npuzzle.input.Entry;
import npuzzle.input.Extras;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;

/** JSON objects, alone or in arrays. Each is answered as it ends, so a long array streams. */
public final class JsonReader {
    private static final int MOST_HEADERS_KEPT = 100;

    /** It also takes what people leave in JSON by hand. */
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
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
    private final Consumer<Entry> entries;
    private final Map<List<String>, Fields> headers = new HashMap<>();

    public JsonReader(Lines lines, ReadOptions options, Consumer<Entry> entries) {
        this.lines = lines;
        this.options = options;
        this.entries = entries;
    }

    public void read() {
        while (lines.peek(0) != null && lines.peekOrEmpty(0).matches("\\s*((#|%|//).*)?")) {
            lines.take();
        }
        try {
            if (options.format() != InputFormat.JSONL && !hasOneObjectALine()) {
                parse(JACKSON.createParser(lines.rest()), ", so nothing below is read");
                return;
            }
            while (lines.peek(0) != null) {
                parse(JACKSON.createParser(lines.take()), "");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first line may be the broken one, and then the second tells. */
    private boolean hasOneObjectALine() {
        String first = lines.peekOrEmpty(0).strip();
        boolean closed = first.endsWith("}")
                && first.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum() == 0;
        return first.startsWith("{")
                && (closed || (!first.endsWith("[") && lines.peekOrEmpty(1).startsWith("{")));
    }

    /** Objects at the top are puzzles, and anything else there is the text of boards. */
    private void parse(JsonParser parser, String loss) throws IOException {
        try (JsonParser json = parser) {
            while (json.nextToken() != null) {
                int line = lines.number();
                String text = text(json, this::add);
                List<Entry> boards = text.isEmpty() ? List.of() : BoardReader.entries(text, options, null);
                boards.forEach(board -> entries.accept(board.movedTo(lines.at(line), Extras.NONE)));
                if (boards.isEmpty() && !text.isEmpty()) {
                    add(new Item(line).with("board", text));
                }
            }
        } catch (JsonProcessingException e) {
            String cause = e.getOriginalMessage().split("\n| \\(start marker| \\(for ", 2)[0];
            entries.accept(Entry.Bad.of(
                    lines.at(lines.number()), "this is not JSON" + loss + ": " + cause, Entry.Bad.UNKNOWN));
        }
    }

    /** An object without a puzzle of its own stands for those inside it, which take the keys that they lack from it. */
    private void add(Item item) {
        Fields fields = fields(item);
        if (item.inner.isEmpty() || isPuzzle(item) || !holdsPuzzle(item)) {
            entries.accept(fields.entry(item.values, item.line));
            return;
        }
        for (Item inner : item.inner.stream().filter(this::holdsPuzzle).toList()) {
            List<String> own = fields(inner).header.keys;
            for (int i = 0; i < item.names.size(); i++) {
                String key = fields.header.keys.get(i);
                if (!own.contains(key)
                        && !key.equals("id")
                        && !item.values.get(i).isEmpty()) {
                    inner.with(item.names.get(i), item.values.get(i));
                }
            }
            add(inner);
        }
    }

    private boolean isPuzzle(Item item) {
        Header header = fields(item).header;
        return header.startCells != null
                || !header.answers.isEmpty()
                || (header.start >= 0 && !item.values.get(header.start).isEmpty());
    }

    private boolean holdsPuzzle(Item item) {
        return isPuzzle(item) || item.inner.stream().anyMatch(this::holdsPuzzle);
    }

    private Fields fields(Item item) {
        if (headers.size() > MOST_HEADERS_KEPT) {
            headers.clear();
        }
        return headers.computeIfAbsent(
                List.copyOf(item.names), names -> new Fields(new Header(names, options), options, lines));
    }

    private Item object(JsonParser json) throws IOException {
        Item item = new Item(lines.number());
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            JsonToken value = json.nextToken();
            if (value == JsonToken.START_ARRAY
                    && (name.equalsIgnoreCase("boards") || name.equalsIgnoreCase("puzzles"))) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    item.inner.add(new Item(lines.number()).with("board", text(json, item.inner::add)));
                }
            } else if (value == JsonToken.START_OBJECT && name.equalsIgnoreCase("goal")) {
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
