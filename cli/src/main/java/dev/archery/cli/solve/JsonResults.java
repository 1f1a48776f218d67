package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.cli.output.JsonLines;
import dev.archery.judge.text.Display;

/** One object for each row. */
record JsonResults(JsonLines lines, boolean withProof) implements Results {
    @Override
    public void solved(long line, Contest contest, Attempt attempt) {
        lines.line(json -> {
            json.writeBooleanField("wins", attempt.best().wins());
            json.writeNumberField("margin", attempt.best().margin());
            lines.list("shots", attempt.best().shots());
            json.writeStringField("strategy", attempt.strategyId());
            if (withProof || !attempt.isProved()) {
                json.writeBooleanField("proved", attempt.isProved());
                json.writeNumberField("bound", attempt.bound());
            }
        });
    }

    @Override
    public void failed(long line, String cause) {
        lines.line(json -> {
            json.writeNumberField("line", line);
            json.writeStringField("error", Display.printable(cause));
        });
    }
}
