package dev.archery.cli.input.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Field;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Row;
import dev.archery.cli.input.Typed;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;

/** Reads each JSON value as a contest: an object, a list of hits, or a list of {@code n} and the hits. */
record JsonContest(JsonParser parser, Defaults defaults) {
    private static final long MOST_CHARS_REUSED = 1 << 16;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            // Python writes NaN, which should cost no more than its own row.
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            // A parser's table of keys goes with it, so unknown keys do not pile up in a long batch.
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxNumberLength(Numbers.MOST_DIGITS)
                    .maxDocumentLength(Lines.LONGEST + MOST_CHARS_REUSED)
                    .maxStringLength(2 * Lines.LONGEST)
                    .build())
            .build();

    static JsonContest on(Reader values, Defaults defaults) throws IOException {
        return new JsonContest(FACTORY.createParser(values), defaults);
    }

    /** Making a parser takes longer than a row does. But it adds up the lengths of all values, so it cannot serve for ever. */
    boolean isYoung() {
        return charsRead() < MOST_CHARS_REUSED;
    }

    private long charsRead() {
        return parser.currentLocation().getCharOffset();
    }

    /** Reads to the end of the next value, also if that is no contest. Only broken syntax is thrown. */
    Row read(long line) throws IOException {
        long start = charsRead();
        Row row;
        try {
            row = new Row.Good(line, parser.nextToken() == JsonToken.START_OBJECT ? ofObject() : ofList());
        } catch (IllegalArgumentException e) {
            row = new Row.Bad(line, String.valueOf(e.getMessage()));
        }
        while (!parser.getParsingContext().inRoot()) {
            parser.nextToken();
        }
        // Jackson's own check is looser, and leaves out its last buffer.
        parser.streamReadConstraints().validateDocumentLength(charsRead() - start + MOST_CHARS_REUSED);
        return row;
    }

    private Contest ofObject() throws IOException {
        Set<Field> seen = EnumSet.noneOf(Field.class);
        Long n = null;
        Long arrows = null;
        long[] hits = null;
        long[] values = null;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Field field = Field.named(parser.currentName());
            if (field != null && !seen.add(field)) {
                throw new IllegalArgumentException("the key " + field + " is there twice");
            } else if (parser.nextToken() == JsonToken.VALUE_NULL || field == null) {
                parser.skipChildren();
                continue;
            }
            switch (field) {
                case N -> n = number(field::toString);
                case ARROWS -> arrows = number(field::toString);
                case INFO -> hits = list("info");
                case VALUES -> values = list("values");
            }
        }
        if (hits == null) {
            throw new IllegalArgumentException("the object has no info: the list of Apeach's hits");
        }
        return defaults.contest(n, hits, values, arrows);
    }

    private Contest ofList() throws IOException {
        long[] numbers = numbersUpToABracket("info");
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return Typed.of(numbers, defaults).contest(defaults);
        }
        long[] hits = list("info");
        if (numbers.length != 1 || parser.nextToken() != JsonToken.END_ARRAY) {
            throw new IllegalArgumentException("the list is not n and the hits; an object's keys say what is what");
        }
        return defaults.contest(numbers[0], hits, null, null);
    }

    private long[] list(String key) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return Numbers.list(parser.getText(), key);
        }
        long[] numbers = parser.isExpectedStartArrayToken() ? numbersUpToABracket(key) : new long[0];
        if (parser.currentToken() != JsonToken.END_ARRAY) {
            throw new IllegalArgumentException(key + " is not a list of numbers: " + InputText.quote(parser.getText()));
        }
        return numbers;
    }

    private long[] numbersUpToABracket(String key) throws IOException {
        Supplier<String> name = () -> key + "[" + parser.getParsingContext().getCurrentIndex() + "]";
        long[] numbers = new long[Math.min(defaults.rings(), 64)];
        int count = 0;
        while (parser.nextToken().isScalarValue()) {
            Numbers.requireABoard(count + 1);
            numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * count);
            numbers[count++] = number(name);
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    /** JSON leaves no doubt about {@code 5.000} or {@code 1e12}, as a cell or a string does. */
    private long number(Supplier<String> name) throws IOException {
        JsonToken token = parser.currentToken();
        long plain = token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() <= 18 ? parser.getLongValue() : -1;
        if (plain >= 0) {
            return plain;
        }
        return token.isNumeric() && !parser.isNaN()
                ? Numbers.exactly(parser.getText(), name)
                : Numbers.whole(parser.getText(), name);
    }

    /** Jackson's own messages speak of its settings and its classes. */
    static String explain(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException) {
            return switch (message.substring(0, message.indexOf(" ("))) {
                case "Document nesting depth" -> "the JSON is nested deeper than the limit of 100";
                case "Number value length" -> "a number is longer than the limit of 100 digits";
                case "Document length" -> "the object " + Lines.TOO_LONG;
                default -> "a key is too long";
            };
        }
        String cause = message.split(" \\(for |: enable | \\(not recognized| \\(JSON String", 2)[0];
        return message.contains("end-of-input") || message.contains("CTRL-CHAR, code 10)")
                ? "the JSON object breaks off before its end"
                : "invalid JSON: " + cause.substring(0, Math.min(cause.length(), 160));
    }
}
