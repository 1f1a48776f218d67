package dev.archery.cli.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.archery.Contest;
import java.io.IOException;
import java.io.Reader;
import java.util.EnumSet;
import java.util.Set;

/** Reads one JSON object as a contest. */
final class JsonContest {
    private static final int DEEPEST = 100;

    private final JsonFactory factory = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            // A table of names would grow with every unknown key in a long batch.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxNumberLength(Numbers.MOST_DIGITS)
                    .build())
            .build();

    private final Defaults defaults;

    JsonContest(Defaults defaults) {
        this.defaults = defaults;
    }

    Row read(long line, Reader object) throws IOException {
        try (JsonParser parser = factory.createParser(object)) {
            return new Row.Good(line, contest(parser));
        } catch (IllegalArgumentException e) {
            return new Row.Bad(line, String.valueOf(e.getMessage()));
        } catch (JsonProcessingException e) {
            return new Row.Bad(line, explain(e));
        }
    }

    private Contest contest(JsonParser parser) throws IOException {
        Set<Field> seen = EnumSet.noneOf(Field.class);
        Long n = null;
        Long arrows = null;
        long[] hits = null;
        long[] values = null;
        parser.nextToken();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Field field = Field.named(parser.currentName());
            JsonToken value = parser.nextToken();
            if (field != null && !seen.add(field)) {
                throw new IllegalArgumentException("the key " + field + " is there twice");
            } else if (field == null || value == JsonToken.VALUE_NULL) {
                parser.skipChildren();
                continue;
            }
            switch (field) {
                case N -> n = number(parser, "n", -1);
                case ARROWS -> arrows = number(parser, "arrows", -1);
                case INFO -> hits = list(parser, "info");
                case VALUES -> values = list(parser, "values");
            }
        }
        if (hits == null) {
            throw new IllegalArgumentException("the object has no info: the list of Apeach's hits");
        }
        return defaults.contest(n, hits, values, arrows);
    }

    private static long[] list(JsonParser parser, String key) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return Numbers.list(parser.getText(), key);
        }
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw new IllegalArgumentException(key + " is not a list: " + Numbers.quote(parser.getText()));
        }
        Numbers.Builder numbers = new Numbers.Builder();
        for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
            numbers.add(number(parser, key, index));
        }
        return numbers.build();
    }

    private static long number(JsonParser parser, String key, int index) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() <= 18 && parser.getLongValue() >= 0) {
            return parser.getLongValue();
        }
        String name = index < 0 ? key : key + "[" + index + "]";
        return token.isNumeric()
                ? Numbers.whole(parser.getDecimalValue(), name, parser.getText())
                : Numbers.whole(parser.getText(), name);
    }

    private static String explain(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException) {
            return message.contains("nesting")
                    ? "the JSON is nested deeper than the limit of " + DEEPEST
                    : message.startsWith("Number")
                            ? "a number is longer than the limit of " + Numbers.MOST_DIGITS + " digits"
                            : "a key or a string is too long";
        }
        if (e instanceof JsonEOFException || message.contains("end-of-input")) {
            return "the JSON object breaks off before its end";
        }
        // The rest speaks of the parser's own settings and positions.
        String cause = message.split(" \\(for |: enable | \\(not recognized| \\(JSON String", 2)[0];
        return "invalid JSON: " + cause.substring(0, Math.min(cause.length(), 160));
    }
}
