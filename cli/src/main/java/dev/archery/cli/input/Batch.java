package dev.archery.cli.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of a file or a stream, one at a time, in whichever format its content shows. */
public final class Batch {
    private final Text text;
    private final Defaults defaults;
    private final Table table;
    private final Deque<Row> ready = new ArrayDeque<>();
    private @Nullable JsonRows json;
    private boolean started;

    /** Notes tell the user of lines that were passed over. */
    public Batch(InputStream input, Defaults defaults, boolean mayHaveHeader, Consumer<String> notes) {
        this.text = new Text(new Decoder(input));
        this.defaults = defaults;
        this.table = new Table(text, defaults, mayHaveHeader, notes);
    }

    /** Returns null at the end. It reads no further than the row that it returns. */
    public @Nullable Row next() throws IOException {
        if (!started) {
            started = true;
            refuseWorkbooks();
        }
        while (ready.isEmpty()) {
            if (json != null) {
                return json.next();
            }
            if (!table.hasBegun() && JsonRows.startsHere(text)) {
                json = new JsonRows(text, defaults);
                table.rejectTitles("this line is not a JSON object", ready);
            } else if (!table.readRecord(ready)) {
                table.rejectTitles("this line is not a contest, and none follows it", ready);
                break;
            }
        }
        return ready.poll();
    }

    private void refuseWorkbooks() throws IOException {
        if (text.peek(0) == 'P' && text.peek(1) == 'K' && text.peek(2) == 3) {
            throw new IOException("it is a workbook or another zip file; save the sheet as CSV");
        }
    }
}
