package dev.archery.judge.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.archery.judge.text.Display;
import java.io.IOException;

/** Writes a text so that a program reads it back unchanged, and so that it cannot steer a terminal. */
public final class JsonText {
    private JsonText() {}

    public static void write(JsonGenerator json, String key, String untrusted) throws IOException {
        // Jackson always escapes the controls below a space.
        String rest = untrusted.replaceAll("[\\x00-\\x1F]", "");
        json.setHighestNonEscapedChar(Display.printable(rest).equals(rest) ? 0 : '~');
        json.writeStringField(key, untrusted);
        json.setHighestNonEscapedChar(0);
    }
}
