package dev.archery.cli.solve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.archery.Attempt;
import dev.archery.Outcome;
import dev.archery.cli.output.JsonLines;
import dev.archery.judge.text.Display;
import java.io.IOException;

/** One object for each row. With {@code withProof}, each says whether it is proved, and gives its bound. */
record JsonResults(JsonLines lines, boolean withProof) implements Results {
    @Override
    public void solved(long line, Answer answer) {
        Attempt attempt = answer.attempt();
        Top top = answer.top();
        Outcome mine = answer.mine();
        lines.line(json -> {
            json.writeBooleanField("wins", attempt.best().wins());
            json.writeNumberField("margin", attempt.best().margin());
            lines.list("shots", attempt.best().shots());
            json.writeStringField("strategy", attempt.strategyId());
            if (withProof || !attempt.isProved()) {
                json.writeBooleanField("proved", attempt.isProved());
                json.writeNumberField("bound", attempt.bound());
            }
            if (top != null) {
                write(top, json);
            }
            if (mine != null) {
                json.writeObjectFieldStart("mine");
                json.writeBooleanField("wins", mine.wins());
                json.writeNumberField("margin", mine.margin());
                json.writeObjectField("best", answer.isBest(mine));
                json.writeEndObject();
            }
        });
    }

    private void write(Top top, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("ranking");
        for (Outcome next = top.next(); next != null; next = top.next()) {
            json.writeStartObject();
            json.writeNumberField("margin", next.margin());
            lines.list("shots", next.shots());
            json.writeEndObject();
        }
        json.writeEndArray();
        if (withProof || top.caveat().isPresent()) {
            json.writeBooleanField("complete", top.caveat().isEmpty());
        }
    }

    @Override
    public void failed(long line, String cause) {
        lines.line(json -> {
            json.writeNumberField("line", line);
            json.writeStringField("error", Display.printable(cause));
        });
    }
}
