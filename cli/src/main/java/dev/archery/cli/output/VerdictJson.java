package dev.archery.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.archery.judge.Counterexample;
import dev.archery.judge.Verdict;
import dev.archery.judge.text.Remark;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/** What {@code check} prints for a program: one line for each file, always in English. */
record VerdictJson(JsonLines lines) {
    void print(Checked row) {
        lines.line(json -> {
            json.writeStringField("file", row.file());
            if (row instanceof Checked.Judged judged) {
                json.writeStringField("language", row.language());
                write(judged.verdict(), json);
            } else {
                json.writeStringField("error", ((Checked.Unusable) row).error().toString());
            }
        });
    }

    private void write(Verdict verdict, JsonGenerator json) throws IOException {
        json.writeStringField("verdict", verdict.label());
        json.writeNumberField("tried", verdict.tried());
        json.writeNumberField("total", verdict.total());
        json.writeArrayFieldStart("counterexamples");
        for (Counterexample found : verdict.counterexamples()) {
            write(found, json);
        }
        json.writeEndArray();
        json.writeNumberField("unconfirmed", verdict.unconfirmed());
        Verdict.Call slowest = verdict.slowest();
        if (slowest == null) {
            json.writeNullField("slowest");
        } else {
            json.writeObjectFieldStart("slowest");
            json.writeNumberField("seconds", BigDecimal.valueOf(Math.round(slowest.seconds() * 1e6), 6));
            lines.input(slowest.contest());
            json.writeEndObject();
        }
        write("notes", verdict.notes(), json);
        write("hints", verdict.hints(), json);
        json.writeStringField("tool", verdict.tool());
        if (!verdict.printed().isEmpty()) {
            json.writeStringField("printed", verdict.printed());
        }
    }

    private void write(Counterexample found, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("fault", found.fault().label());
        lines.input(found.contest());
        lines.list("expected", Lists.answer(found.best()));
        if (found.got() == null) {
            json.writeNullField("got");
        } else {
            lines.list("got", found.got().stream().mapToLong(Long::longValue).toArray());
        }
        json.writeStringField("cause", Terminal.printable(found.cause().toString()));
        json.writeStringField("printed", found.printed());
        json.writeEndObject();
    }

    private static void write(String key, List<Remark> remarks, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(key);
        for (Remark remark : remarks) {
            json.writeStartObject();
            json.writeStringField("kind", remark.kind());
            json.writeStringField("text", Terminal.printable(remark.text().toString()));
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
