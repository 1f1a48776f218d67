package dev.archery.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.text.Lists;
import java.io.IOException;

/** Writes one JSON object to a line. */
public final class JsonLines {
    @FunctionalInterface
    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private final JsonGenerator json;

    public JsonLines(Output out) {
        try {
            json = new JsonFactory().setRootValueSeparator(null).createGenerator(out.asWriter());
        } catch (IOException e) {
            throw new Output.Unwritable(e);
        }
    }

    /** Writes an input of the puzzle with its answer. */
    public void example(Contest contest, Outcome best) {
        line(fields -> {
            json.writeNumberField("n", contest.arrows());
            list("info", Lists.info(contest));
            list("answer", Lists.answer(best));
        });
    }

    public void list(String key, long[] numbers) throws IOException {
        json.writeFieldName(key);
        json.writeArray(numbers, 0, numbers.length);
    }

    public void line(Fields fields) {
        try {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
            json.writeRaw('\n');
            json.flush();
        } catch (IOException e) {
            throw new Output.Unwritable(e);
        }
    }
}
