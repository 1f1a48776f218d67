package dev.archery.cli.input;

import dev.archery.Contest;
import java.util.List;

/** Knows which cells of a table's rows hold what. */
interface Layout {
    Contest contest(List<String> cells);
}
