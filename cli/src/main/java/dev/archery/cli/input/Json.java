package dev.archery.cli.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;

/** Jackson's parser with Archery's limits, and its errors in a user's words. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            // Python writes NaN, which should cost no more than its own row.
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxNumberLength(Numbers.MOST_DIGITS)
                    .maxStringLength(Lines.LONGEST)
                    .build())
            .build();

    private Json() {}

    public static JsonParser parser(Reader text) throws IOException {
        return FACTORY.createParser(text);
    }

    /** Jackson's own messages speak of its settings and its classes. */
    public static String explain(Throwable error) {
        String message = error instanceof JsonProcessingException e ? String.valueOf(e.getOriginalMessage()) : "";
        if (error instanceof StreamConstraintsException) {
            return switch (message.substring(0, message.indexOf(" ("))) {
                case "Document nesting depth" -> "the JSON is nested deeper than the limit of 100";
                case "Number value length" -> "a number is longer than the limit of 100 digits";
                default -> "a key or a string is too long";
            };
        }
        String cause = message.split(" \\(for |: enable | \\(not recognized|(: was expecting)? \\(JSON String", 2)[0];
        return message.contains("end-of-input") || message.contains("CTRL-CHAR, code 10)")
                ? "the JSON object breaks off before its end"
                : "invalid JSON: " + cause.substring(0, Math.min(cause.length(), 160));
    }
}
