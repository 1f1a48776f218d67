package dev.archery.judge.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.archery.Contest;
import dev.archery.judge.hints.Hint;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;

/** What {@code check} prints for a program: one line for each file, always in English. */
public final class VerdictJson {
    private final JsonGenerator json;

    private VerdictJson(JsonGenerator json) {
        this.json = json;
    }

    public static String of(Checked row) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(line)) {
            new VerdictJson(json).write(row);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line + "\n";
    }

    private void write(Checked row) throws IOException {
        json.writeStartObject();
        text("file", row.subject().file());
        if (row.subject().line() > 0) {
            json.writeNumberField("line", row.subject().line());
        }
        if (row instanceof Checked.Judged judged) {
            json.writeStringField("language", row.subject().language());
            json.writeStringField("verdict", row.label());
            write(judged.verdict());
            if (row.isError()) {
                text("error", Text.of("error.lacks-imports").toString());
            }
        } else if (row instanceof Checked.Unusable unusable) {
            text("error", unusable.error().toString());
        } else if (row instanceof Checked.Skipped skipped) {
            text("skipped", skipped.reason().toString());
        }
        json.writeEndObject();
    }

    private void input(Contest contest) throws IOException {
        json.writeNumberField("n", contest.arrows());
        list("info", Lists.info(contest));
    }

    private void text(String key, String untrusted) throws IOException {
        JsonText.write(json, key, untrusted);
    }

    private void list(String key, long[] numbers) throws IOException {
        json.writeFieldName(key);
        json.writeArray(numbers, 0, numbers.length);
    }

    private void write(Verdict verdict) throws IOException {
        json.writeNumberField("tried", verdict.tried());
        json.writeNumberField("total", verdict.total());
        json.writeArrayFieldStart("counterexamples");
        for (Counterexample found : verdict.counterexamples()) {
            write(found);
        }
        json.writeEndArray();
        json.writeNumberField("unconfirmed", verdict.unconfirmed());
        Verdict.Call slowest = verdict.slowest();
        if (slowest == null) {
            json.writeNullField("slowest");
        } else {
            json.writeObjectFieldStart("slowest");
            json.writeNumberField("seconds", BigDecimal.valueOf(Math.round(slowest.seconds() * 1e6), 6));
            input(slowest.contest());
            json.writeEndObject();
        }
        json.writeArrayFieldStart("notes");
        for (Note note : verdict.notes()) {
            remark(List.of(note.kind()), note.text());
        }
        json.writeEndArray();
        json.writeArrayFieldStart("hints");
        for (Hint hint : verdict.hints()) {
            remark(hint.kinds(), hint.text());
        }
        json.writeEndArray();
        text("tool", verdict.tool());
        if (!verdict.printed().isEmpty()) {
            text("printed", verdict.printed());
        }
    }

    private void write(Counterexample found) throws IOException {
        json.writeStartObject();
        json.writeStringField("fault", found.fault().label());
        input(found.contest());
        list("expected", Lists.answer(found.best()));
        if (found.got() == null) {
            json.writeNullField("got");
        } else {
            list("got", found.got().stream().mapToLong(Long::longValue).toArray());
        }
        text("cause", found.cause().toString());
        text("printed", found.printed());
        json.writeEndObject();
    }

    private void remark(List<String> kinds, Text text) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", kinds.get(0));
        text("text", text.toString());
        if (kinds.size() > 1) {
            json.writeFieldName("alternatives");
            json.writeArray(kinds.toArray(String[]::new), 1, kinds.size() - 1);
        }
        json.writeEndObject();
    }
}
