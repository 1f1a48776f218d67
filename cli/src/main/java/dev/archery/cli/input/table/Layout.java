package dev.archery.cli.input.table;

import dev.archery.Contest;
import java.util.List;
import java.util.function.Supplier;

/** Knows which cells of a table's rows hold what. */
interface Layout {
    /** The hits alone, by which a row of sums is known, and the whole contest, which may yet be refused. */
    @SuppressWarnings("ArrayRecordComponent")
    record Reading(long[] hits, Supplier<Contest> contest) {}

    Reading read(List<String> cells);
}
