package dev.archery.cli.solve;

import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Row;
import dev.archery.cli.input.json.JsonRows;
import dev.archery.cli.input.table.TableReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The rows of a file or a stream, one at a time. The first line that is more than a title decides on JSON or a table. */
final class Batch {
    private final Lines lines;
    private final Defaults defaults;
    private final TableReader table;
    private final Deque<Row> ready = new ArrayDeque<>();
    private @Nullable JsonRows json;

    Batch(InputStream input, TableReader.Options options) throws IOException {
        this.lines = Lines.of(input);
        this.defaults = options.defaults();
        this.table = new TableReader(lines, options, ready::add);
    }

    /** Returns null at the end. It reads no further than the row that it returns. */
    @Nullable
    Row next() throws IOException {
        while (ready.isEmpty() && json == null) {
            if (!table.hasBegun() && lines.continuesWith(JsonRows.START)) {
                json = new JsonRows(lines, defaults);
                table.rejectTitles("this line is not a JSON object");
            } else if (!table.readRecord()) {
                table.rejectTitles("this line is not a contest, and none follows it");
                break;
            }
        }
        return ready.isEmpty() && json != null ? json.next() : ready.poll();
    }
}
