package dev.archery.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.Auto.Solved;
import dev.archery.judge.Counterexample;
import dev.archery.judge.Verdict;
import java.io.IOException;

/** All JSON that the commands print: one object to a line. */
public final class JsonLines implements Results {
    @FunctionalInterface
    private interface Fields {
        void write() throws IOException;
    }

    private final JsonGenerator json;

    public JsonLines(Output out) {
        try {
            json = new JsonFactory().setRootValueSeparator(null).createGenerator(out.asWriter());
        } catch (IOException e) {
            throw new Output.Unwritable(e);
        }
    }

    @Override
    public void solved(long line, Contest contest, Solved solved) {
        line(() -> {
            json.writeBooleanField("wins", solved.outcome().wins());
            json.writeNumberField("margin", solved.outcome().margin());
            list("shots", solved.outcome().shots());
            json.writeStringField("strategy", solved.strategy().id());
        });
    }

    @Override
    public void failed(long line, String cause) {
        line(() -> {
            json.writeNumberField("line", line);
            json.writeStringField("error", Terminal.printable(cause));
        });
    }

    /** Writes an input of the puzzle with its answer. */
    public void example(Contest contest, Outcome best) {
        line(() -> {
            input(contest);
            list("answer", Lists.answer(best));
        });
    }

    public void verdict(Verdict verdict) {
        line(() -> {
            json.writeStringField("verdict", verdict.label());
            json.writeNumberField("tried", verdict.tried());
            json.writeNumberField("total", verdict.total());
            json.writeArrayFieldStart("counterexamples");
            for (Counterexample found : verdict.counterexamples()) {
                counterexample(found);
            }
            json.writeEndArray();
        });
    }

    private void counterexample(Counterexample found) throws IOException {
        json.writeStartObject();
        json.writeStringField("fault", found.fault().label());
        input(found.contest());
        list("expected", Lists.answer(found.best()));
        if (found.got() == null) {
            json.writeNullField("got");
        } else {
            list("got", found.got().stream().mapToLong(Long::longValue).toArray());
        }
        json.writeStringField("cause", Terminal.printable(found.cause()));
        json.writeStringField("printed", found.printed());
        json.writeEndObject();
    }

    private void input(Contest contest) throws IOException {
        json.writeNumberField("n", contest.arrows());
        list("info", Lists.info(contest));
    }

    private void list(String key, long[] numbers) throws IOException {
        json.writeFieldName(key);
        json.writeArray(numbers, 0, numbers.length);
    }

    private void line(Fields fields) {
        try {
            json.writeStartObject();
            fields.write();
            json.writeEndObject();
            json.writeRaw('\n');
            json.flush();
        } catch (IOException e) {
            throw new Output.Unwritable(e);
        }
    }
}
