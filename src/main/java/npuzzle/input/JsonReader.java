package npuzzle.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the JSON values that begin on one line, to whichever line they end on. */
final class JsonReader {
    private static final int MOST_LINES_OF_BRACKETS = 8;

    /** Loaded only when there is JSON. It also takes what people leave in it by hand. */
    private static final class Jackson {
        static final JsonFactory FACTORY = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
    }

    private final Lines lines;
    private final Outcomes out;

    JsonReader(Lines lines, Outcomes out) {
        this.lines = lines;
        this.out = out;
    }

    /** Whether an object begins here, perhaps in an array. The colon after its first key tells it from a board in braces. */
    static boolean begins(String line, Lines lines) {
        boolean inObject = false;
        String text = line;
        for (int ahead = 0; text != null && ahead < MOST_LINES_OF_BRACKETS; text = lines.peek(ahead++)) {
            for (int at = 0; at < text.length(); at++) {
                char c = text.charAt(at);
                if (c == '[' || c == '{') {
                    inObject = c == '{';
                } else if (c > ' ') {
                    return inObject && c == '"' && text.indexOf(':', at) > 0;
                }
            }
            if (line.isBlank()) {
                break;
            }
        }
        return false;
    }

    void read(String firstLine) {
        int first = lines.number();
        Feed feed = new Feed(firstLine);
        try (JsonParser json = Jackson.FACTORY.createParser(feed)) {
            feed.json = json;
            while (json.nextToken() != null) {
                puzzles(json, true, fields -> out.add(fields.entry(out.options)));
            }
        } catch (JsonProcessingException e) {
            int faulty = lines.number();
            while (faulty > first && String.valueOf(lines.peek(0)).matches("[\\s\"\\]}].*")) {
                lines.next();
            }
            out.error(
                    faulty,
                    "not JSON: " + e.getOriginalMessage().split("\n| \\(start marker| \\(for ", 2)[0]
                            + (lines.number() > first
                                    ? "; the value on lines " + first + " to " + lines.number()
                                            + " is not read to its end"
                                    : ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a value that is a puzzle, or an array of values that are. */
    private void puzzles(JsonParser json, boolean bareBoards, Consumer<Fields> found) throws IOException {
        boolean array = json.currentToken() == JsonToken.START_ARRAY;
        for (boolean more = !array || json.nextToken() != JsonToken.END_ARRAY;
                more;
                more = array && json.nextToken() != JsonToken.END_ARRAY) {
            Fields fields = new Fields(out.at(lines.number()));
            if (json.currentToken() == JsonToken.START_OBJECT) {
                object(json, fields, found);
            } else if (bareBoards) {
                fields.put(Fields.Key.START, text(json));
                found.accept(fields);
            } else {
                json.skipChildren();
            }
        }
    }

    /** An object without a board of its own stands for the puzzles inside it. */
    private void object(JsonParser json, Fields fields, Consumer<Fields> found) throws IOException {
        List<Fields> inner = new ArrayList<>();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            Fields.Key key = Fields.Key.named(name, out.options.grading());
            JsonToken value = json.nextToken();
            boolean mayWrap =
                    key.mayWrapPuzzles() || (key == Fields.Key.LIKELY_START && value == JsonToken.START_OBJECT);
            if (!mayWrap || !value.isStructStart()) {
                fields.put(key, text(json));
            } else if (!fields.hasBoard()) {
                boolean listsBoards = name.equalsIgnoreCase("boards") || name.equalsIgnoreCase("puzzles");
                List<Fields> within = new ArrayList<>();
                puzzles(json, listsBoards, within::add);
                if (listsBoards
                        || within.stream()
                                .anyMatch(one -> one.hasBoard() || (out.options.grading() && one.hasAnswer()))) {
                    inner.addAll(within);
                }
            } else {
                json.skipChildren();
            }
        }
        if (fields.hasBoard() || inner.isEmpty()) {
            found.accept(fields);
        } else {
            inner.forEach(one -> found.accept(one.inherit(fields)));
        }
    }

    /** A value as text, in which arrays keep their brackets and so read as any bracketed board does. */
    private static String text(JsonParser json) throws IOException {
        if (!json.currentToken().isStructStart()) {
            return json.currentToken() == JsonToken.VALUE_NULL ? "" : json.getText();
        }
        StringBuilder text = new StringBuilder("[");
        for (int depth = 1; depth > 0; ) {
            JsonToken token = json.nextToken();
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            String value = token == JsonToken.VALUE_NULL || json.getText().isBlank() ? "_" : json.getText();
            text.append(token == JsonToken.VALUE_STRING ? '"' + value + "\"," : value + ' ');
        }
        return text.toString();
    }

    /** Hands the parser one line at a time, and no more than the value needs, for its answer may be due. */
    private final class Feed extends Reader {
        private String line;
        private int at;
        private @Nullable JsonParser json;

        Feed(String line) {
            this.line = line + "\n";
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (at == line.length()) {
                String next = json == null || json.getParsingContext().inRoot() ? null : lines.peek(0);
                // A line of JSON Lines that is cut short must not swallow the next.
                if (next == null || (next.startsWith("{") && !line.matches("(?s).*(\\[|}\\s*,)\\s*|\\s*"))) {
                    return -1;
                }
                line = lines.next() + "\n";
                at = 0;
            }
            int count = Math.min(length, line.length() - at);
            line.getChars(at, at + count, buffer, offset);
            at += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
