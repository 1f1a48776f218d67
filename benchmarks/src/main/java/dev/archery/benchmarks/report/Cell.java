package dev.archery.benchmarks.report;

import dev.archery.benchmarks.jmh.Timing;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a {@link ReportTable}.
 *
 * @param text what a terminal shows
 * @param timing what was measured, which the page has room to spell out
 */
record Cell(String text, @Nullable Timing timing, boolean isFastest) {
    static Cell of(String text) {
        return new Cell(text, null, false);
    }

    static Cell of(Timing timing, boolean isFastest) {
        return new Cell(Figures.withSpread(timing), timing, isFastest);
    }
}
