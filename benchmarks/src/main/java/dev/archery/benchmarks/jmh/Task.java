package dev.archery.benchmarks.jmh;

import java.io.Serializable;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * One sample of one entrant: JMH runs so many iterations of a benchmark.
 *
 * @param board the spec of a big board, or {@link #CLASSIC}
 */
record Task(String entrant, String board, int iterations, int millis) implements Serializable {
    static final String CLASSIC = "classic";

    Options options() {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(millis))
                .syncIterations(false)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (board.equals(CLASSIC)) {
            options.include(ClassicBenchmark.class.getName())
                    .param("entrant", entrant)
                    .addProfiler(GCProfiler.class);
        } else {
            options.include(BoardBenchmark.class.getName())
                    .param("solver", entrant)
                    .param("board", board);
        }
        return options.build();
    }
}
