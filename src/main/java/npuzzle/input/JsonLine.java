package npuzzle.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One object of JSON Lines. */
final class JsonLine {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonLine() {}

    static Fields read(String line) {
        Fields fields = new Fields();
        try (JsonParser json = FACTORY.createParser(line)) {
            json.nextToken();
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                Fields.Key key = Fields.Key.named(json.currentName());
                json.nextToken();
                if (key == Fields.Key.OTHER) {
                    json.skipChildren();
                } else {
                    fields.put(key, text(json));
                }
            }
            if (json.nextToken() != null) {
                fields.fail("more follows the JSON object; write one object a line");
            }
        } catch (JsonProcessingException e) {
            fields.fail("not a whole JSON object on one line: "
                    + e.getOriginalMessage().lines().findFirst().orElse(""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return fields;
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
            text.append(token == JsonToken.VALUE_NULL || json.getText().isEmpty() ? "_" : json.getText())
                    .append(' ');
        }
        return text.toString();
    }
}
