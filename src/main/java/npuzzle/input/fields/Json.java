package npuzzle.input.fields;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import npuzzle.input.Diagnostics;
import npuzzle.input.InputFormat;
import npuzzle.input.Lines;
import npuzzle.input.ReadOptions;
import npuzzle.input.layout.Layout;
import npuzzle.input.layout.Line;
import npuzzle.input.tiles.Chars;
import org.jspecify.annotations.Nullable;

/** JSON objects, alone or in arrays, on any number of lines. Each step reads one object, so a long array streams. */
public final class Json implements Layout {
    private static final int MOST_LINES_OF_BRACKETS = 8;
    private static final int MOST_KEYS_REMEMBERED = 1000;

    /** Loaded only when there is JSON. It also takes what people leave in it by hand. */
    private static final class Jackson {
        static final JsonFactory FACTORY = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
    }

    private final Diagnostics diagnostics;
    private final ReadOptions options;
    private final UnusedBoards unused;
    private final Map<String, Key> keys = new HashMap<>();
    private @Nullable Feed feed;

    public Json(Diagnostics diagnostics, UnusedBoards unused) {
        this.diagnostics = diagnostics;
        this.unused = unused;
        options = diagnostics.options();
    }

    @Override
    public boolean hasMore() {
        return feed != null;
    }

    @Override
    public @Nullable List<Line> rewrite(Lines in) {
        if (feed == null && !begins(in)) {
            return null;
        }
        try {
            Feed open = feed != null ? feed : new Feed(in);
            feed = open;
            return step(open, in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean begins(Lines in) {
        String line = Objects.requireNonNull(in.peek(0));
        if (options.format() == InputFormat.JSON
                && !line.isBlank()
                && !Chars.isComment(line)
                && "[]".indexOf(line.stripLeading().charAt(0)) < 0) {
            return true;
        }
        // The colon after an object's first key tells it from a board in braces.
        boolean inObject = false;
        String text = line;
        for (int ahead = 1;
                text != null && ahead <= MOST_LINES_OF_BRACKETS;
                text = line.isBlank() ? null : in.peek(ahead++)) {
            for (int at = 0; at < text.length(); at++) {
                char c = text.charAt(at);
                if (c == '[' || c == '{') {
                    inObject = c == '{';
                } else if (c > ' ') {
                    return inObject && c == '"' && text.indexOf(':', at) > 0;
                }
            }
        }
        return false;
    }

    /** Reads the next value that is at the top, or in an array at the top. */
    private List<Line> step(Feed open, Lines in) throws IOException {
        JsonParser json = open.json;
        List<Fields> found = new ArrayList<>();
        try {
            boolean atTop = json.getParsingContext().inRoot();
            JsonToken token = atTop && open.isSpent() ? null : json.nextToken();
            if (token == null) {
                json.close();
                feed = null;
            } else if (token != JsonToken.END_ARRAY && !(atTop && token == JsonToken.START_ARRAY)) {
                open.indent = atTop
                        ? -1
                        : Math.max(
                                open.indent,
                                open.line.length() - open.line.stripLeading().length());
                puzzle(json, in, found::add);
            }
        } catch (JsonProcessingException e) {
            json.close();
            feed = null;
            return List.of(skipBrokenValue(e, open, in));
        }
        return found.stream()
                .<Line>map(fields -> new Line.Parsed(fields.entry(options)))
                .toList();
    }

    /** Skips to the end of a value that is no JSON, or to the next object of the array that it is in. */
    private Line skipBrokenValue(JsonProcessingException fault, Feed open, Lines in) {
        int faulty = in.number();
        while (faulty > open.firstLine && in.peek(0) != null) {
            String next = Objects.requireNonNull(in.peek(0));
            if (!next.matches("[\\s\"\\]}].*")
                    || (open.indent >= 0
                            && next.indexOf('{') == open.indent
                            && next.strip().startsWith("{"))) {
                break;
            }
            in.take();
        }
        return new Line.Fault(
                faulty,
                "not JSON: " + fault.getOriginalMessage().split("\n| \\(start marker| \\(for ", 2)[0]
                        + (in.number() > faulty ? "; it is skipped to line " + in.number() : ""));
    }

    /** Reads a value that is a board, or an object. */
    private void puzzle(JsonParser json, Lines in, Consumer<Fields> found) throws IOException {
        Fields fields = new Fields(diagnostics.at(in.number()), unused);
        if (json.currentToken() != JsonToken.START_OBJECT) {
            fields.put(Key.START, "", text(json, in, null));
            found.accept(fields);
            return;
        }
        List<Fields> inner = new ArrayList<>();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            field(json, in, fields, inner);
        }
        // An object without a board of its own stands for the puzzles inside it.
        if (fields.hasBoard() || inner.isEmpty()) {
            found.accept(fields);
        } else {
            inner.forEach(one -> one.inherit(fields));
            inner.forEach(found);
        }
    }

    private void field(JsonParser json, Lines in, Fields fields, List<Fields> inner) throws IOException {
        String name = json.currentName();
        if (keys.size() > MOST_KEYS_REMEMBERED) {
            keys.clear();
        }
        Key key = keys.computeIfAbsent(name, unknown -> Key.named(unknown, options.grading()));
        JsonToken value = json.nextToken();
        boolean mayWrap = key.mayWrapPuzzles() || (key == Key.LIKELY_START && value == JsonToken.START_OBJECT);
        if (!mayWrap || !value.isStructStart()) {
            fields.put(key, name, text(json, in, null));
        } else if (value == JsonToken.START_ARRAY
                && (name.equalsIgnoreCase("boards") || name.equalsIgnoreCase("puzzles"))) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                puzzle(json, in, inner::add);
            }
        } else {
            List<Fields> within = new ArrayList<>();
            fields.put(Key.OTHER, name, text(json, in, within::add));
            if (within.stream().anyMatch(one -> one.hasBoard() || (options.grading() && one.hasAnswer()))) {
                inner.addAll(within);
            }
        }
    }

    /** A value as text, in which arrays keep their brackets. Objects in it are read as puzzles if those are wanted. */
    private String text(JsonParser json, Lines in, @Nullable Consumer<Fields> puzzles) throws IOException {
        if (!json.currentToken().isStructStart()) {
            return json.currentToken() == JsonToken.VALUE_NULL ? "" : json.getText();
        }
        StringBuilder text = new StringBuilder();
        int depth = 0;
        do {
            JsonToken token = depth == 0 ? json.currentToken() : json.nextToken();
            if (token == JsonToken.START_OBJECT && puzzles != null) {
                puzzle(json, in, puzzles);
                continue;
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            String value = token == JsonToken.VALUE_NULL || json.getText().isBlank() ? "_" : json.getText();
            text.append(token == JsonToken.VALUE_STRING ? '"' + value + "\"," : value + ' ');
        } while (depth > 0);
        return text.toString();
    }

    /** Hands the parser one line at a time, and no more than the value needs, for its answer may be due. */
    private static final class Feed extends Reader {
        final JsonParser json;
        final int firstLine;
        private final Lines in;
        private String line;
        private int at;

        /** The column where the last object of the top array began, or -1. */
        int indent = -1;

        Feed(Lines in) throws IOException {
            this.in = in;
            line = in.take() + "\n";
            firstLine = in.number();
            json = Jackson.FACTORY.createParser(this);
        }

        /** Whether the line has only the punctuation left that follows an array's element, as it has after an error. */
        boolean isSpent() {
            int column = json.currentLocation().getColumnNr() - 1;
            return at > 0
                    && column > 0
                    && line.length() - column < 9
                    && Chars.consistsOf(line.substring(Math.min(column, line.length())), " \t,]\n");
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (at == line.length()) {
                if (json.getParsingContext().inRoot() || !goesOn()) {
                    return -1;
                }
                line = in.take() + "\n";
                at = 0;
            }
            int count = Math.min(length, line.length() - at);
            line.getChars(at, at + count, buffer, offset);
            at += count;
            return count;
        }

        /** A line of JSON Lines that is cut short must not swallow the next. */
        private boolean goesOn() {
            String text = line.strip();
            boolean beforeElement = text.isEmpty()
                    || text.endsWith("[")
                    || text.replaceAll("\\s", "").endsWith("},");
            return in.arrives(in.number() > firstLine || text.endsWith("{") || text.endsWith("["))
                    && (!Objects.requireNonNull(in.peek(0)).startsWith("{") || (beforeElement && isInListOfPuzzles()));
        }

        private boolean isInListOfPuzzles() {
            String name = json.getParsingContext().inArray()
                    ? json.getParsingContext().getParent().getCurrentName()
                    : "board";
            return name == null || Key.named(name, false).mayWrapPuzzles();
        }

        @Override
        public void close() {}
    }
}
