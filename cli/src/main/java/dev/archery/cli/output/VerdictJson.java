package dev.archery.cli.output;

import dev.archery.judge.Counterexample;
import dev.archery.judge.Verdict;

/** What {@code check} prints for a program. */
public record VerdictJson(JsonLines lines) {
    public void print(Verdict verdict) {
        lines.line(json -> {
            json.writeStringField("verdict", verdict.label());
            json.writeNumberField("tried", verdict.tried());
            json.writeNumberField("total", verdict.total());
            json.writeArrayFieldStart("counterexamples");
            for (Counterexample found : verdict.counterexamples()) {
                json.writeStartObject();
                json.writeStringField("fault", found.fault().label());
                lines.input(found.contest());
                lines.list("expected", Lists.answer(found.best()));
                if (found.got() == null) {
                    json.writeNullField("got");
                } else {
                    lines.list(
                            "got",
                            found.got().stream().mapToLong(Long::longValue).toArray());
                }
                json.writeStringField("cause", Terminal.printable(found.cause()));
                json.writeStringField("printed", found.printed());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }
}
