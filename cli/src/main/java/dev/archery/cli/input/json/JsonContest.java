package dev.archery.cli.input.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Field;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Row;
import dev.archery.cli.input.Typed;
import java.io.IOException;
import java.io.Reader;
import java.util.EnumSet;
import java.util.Set;

/** Reads one JSON value as a contest: an object, a list of hits, or a list of {@code n} and the hits. */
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

    /** Reads to the end of the value, also if that is no contest. Only broken syntax is thrown. */
    Row read(long line, Reader value) throws IOException {
        try (JsonParser parser = factory.createParser(value)) {
            try {
                return new Row.Good(
                        line, parser.nextToken() == JsonToken.START_OBJECT ? ofObject(parser) : ofList(parser));
            } catch (IllegalArgumentException e) {
                while (!parser.getParsingContext().inRoot()) {
                    parser.nextToken();
                }
                return new Row.Bad(line, String.valueOf(e.getMessage()));
            }
        }
    }

    private Contest ofObject(JsonParser parser) throws IOException {
        Set<Field> seen = EnumSet.noneOf(Field.class);
        Long n = null;
        Long arrows = null;
        long[] hits = null;
        long[] values = null;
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

    private Contest ofList(JsonParser parser) throws IOException {
        Numbers.Builder numbers = new Numbers.Builder();
        for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
            if (index == 1 && parser.currentToken() == JsonToken.START_ARRAY) {
                Typed pair = Typed.of(numbers.build()[0], list(parser, "info"));
                if (parser.nextToken() != JsonToken.END_ARRAY) {
                    throw new IllegalArgumentException(
                            "the list has more than n and the hits; an object's keys say what is what");
                }
                return pair.contest(defaults);
            }
            numbers.add(number(parser, "info", index));
        }
        return Typed.of(numbers.build()).contest(defaults);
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
        String text = parser.getText();
        return token.isNumeric() ? Numbers.whole(Numbers.decimal(text), name, text) : Numbers.whole(text, name);
    }

    static String explain(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException) {
            return message.contains("nesting")
                    ? "the JSON is nested deeper than the limit of " + DEEPEST
                    : message.startsWith("Number")
                            ? "a number is longer than the limit of " + Numbers.MOST_DIGITS + " digits"
                            : "a key or a string is too long";
        }
        if (e instanceof JsonEOFException
                || message.contains("end-of-input")
                || message.contains("CTRL-CHAR, code 10)")) {
            return "the JSON object breaks off before its end";
        }
        // The rest speaks of the parser's own settings and positions.
        String cause = message.split(" \\(for |: enable | \\(not recognized| \\(JSON String", 2)[0];
        return "invalid JSON: " + cause.substring(0, Math.min(cause.length(), 160));
    }
}
