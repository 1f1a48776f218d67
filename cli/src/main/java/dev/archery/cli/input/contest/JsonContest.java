package dev.archery.cli.input.contest;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.archery.Contest;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a JSON value as a contest: an object, a list of hits, or a list of {@code n} and the hits. */
final class JsonContest {
    private final Defaults defaults;

    /** Most rows have the same keys, and comparing one with the known ones takes longer than a row does. */
    private final Set<String> unrelatedKeys = new HashSet<>();

    JsonContest(Defaults defaults) {
        this.defaults = defaults;
    }

    Contest ofObject(JsonParser parser) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            throw new IllegalArgumentException(
                    "expected a JSON object, but found " + InputText.quote(parser.getText()));
        }
        Set<Field> seen = EnumSet.noneOf(Field.class);
        Long n = null;
        Long arrows = null;
        long[] hits = null;
        long[] values = null;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            Field field = field(parser.currentName());
            if (field != null && !seen.add(field)) {
                throw new IllegalArgumentException("the key " + field + " is there twice");
            } else if (parser.nextToken() == JsonToken.VALUE_NULL || field == null) {
                parser.skipChildren();
                continue;
            }
            switch (field) {
                case N -> n = number(parser, field::toString);
                case ARROWS -> arrows = number(parser, field::toString);
                case INFO -> hits = list(parser, "info");
                case VALUES -> values = list(parser, "values");
            }
        }
        if (hits == null) {
            throw new IllegalArgumentException("the object has no info: the list of Apeach's hits");
        }
        return defaults.contest(n, hits, values, arrows);
    }

    private @Nullable Field field(String key) {
        Field field = Field.named(key);
        if (field == null && !unrelatedKeys.contains(key)) {
            Field.requireUnrelated(key);
            if (unrelatedKeys.size() < 100) {
                unrelatedKeys.add(key);
            }
        }
        return field;
    }

    /** The parser stands after the opening bracket, on the first element. */
    Contest ofList(JsonParser parser) throws IOException {
        long[] numbers = numbersUpToABracket(parser, "info");
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return Typed.of(numbers, defaults).contest(defaults);
        }
        long[] hits = list(parser, "info");
        if (numbers.length != 1 || parser.nextToken() != JsonToken.END_ARRAY) {
            throw new IllegalArgumentException("the list is not n and the hits; an object's keys say what is what");
        }
        return defaults.contest(numbers[0], hits, null, null);
    }

    private long[] list(JsonParser parser, String key) throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            return Numbers.list(parser.getText(), key);
        }
        long[] numbers = {};
        if (parser.isExpectedStartArrayToken()) {
            parser.nextToken();
            numbers = numbersUpToABracket(parser, key);
        }
        if (parser.currentToken() != JsonToken.END_ARRAY) {
            throw new IllegalArgumentException(key + " is not a list of numbers: " + InputText.quote(parser.getText()));
        }
        return numbers;
    }

    private long[] numbersUpToABracket(JsonParser parser, String key) throws IOException {
        Supplier<String> name = () -> key + "[" + parser.getParsingContext().getCurrentIndex() + "]";
        long[] numbers = new long[Math.min(defaults.rings(), 64)];
        int count = 0;
        for (; parser.currentToken().isScalarValue(); parser.nextToken()) {
            Numbers.requireABoard(count + 1);
            numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * count);
            numbers[count++] = number(parser, name);
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    /** JSON leaves no doubt about {@code 5.000} or {@code 1e12}, as a cell or a string does. */
    private static long number(JsonParser parser, Supplier<String> name) throws IOException {
        JsonToken token = parser.currentToken();
        long plain = token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() <= 18 ? parser.getLongValue() : -1;
        if (plain >= 0) {
            return plain;
        }
        return token.isNumeric() && !parser.isNaN()
                ? Numbers.exactly(parser.getText(), name)
                : Numbers.whole(parser.getText(), name);
    }
}
