package dev.archery.cli.input.contest;

import dev.archery.cli.input.Lines;
import dev.archery.cli.input.Table;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The rows of a file or a stream, one at a time. The first line that is more than a title decides on JSON or a table. */
public final class Batch {
    /** What the numbers in a header are. */
    public enum Columns {
        VALUE,
        INDEX;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What the user has said of the input. */
    public record Options(
            Defaults defaults,
            boolean mayHaveHeader,
            @Nullable Columns columns) {}

    private final Lines lines;
    private final Defaults defaults;
    private final TableRows table;
    private final Deque<Row> ready = new ArrayDeque<>();
    private @Nullable JsonRows json;

    public Batch(Lines lines, Options options) {
        this.lines = lines;
        defaults = options.defaults();
        table = new TableRows(new Table(lines, true), options, ready::add);
    }

    /**
     * Returns null at the end. It reads no further than the row that it returns.
     *
     * @throws dev.archery.cli.shared.Failure at a header that leaves the rows under it in doubt
     */
    public @Nullable Row next() throws IOException {
        while (ready.isEmpty() && json == null) {
            if (!table.hasBegun() && JsonRows.beginWith(lines.ahead())) {
                json = new JsonRows(lines, defaults);
                table.rejectTitles();
            } else if (!table.readLine()) {
                break;
            }
        }
        return ready.isEmpty() && json != null ? json.next() : ready.poll();
    }
}
