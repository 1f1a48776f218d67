package dev.archery.benchmarks.workload;

import java.util.OptionalLong;

/**
 * One problem to solve.
 *
 * @param spec the text by which a child process finds it again
 * @param label what tells it from the others of its class: its seed, as in {@code @7}, or its file's name
 * @param publishedOptimum the profit of a file's own best choice
 */
public record Board(String spec, String label, OptionalLong publishedOptimum) {
    /** A sample of the puzzle's own inputs, which are checked and timed as one. */
    public static final Board CLASSIC = new Board("classic", "classic", OptionalLong.empty());

    static final String PACK = "pack:";

    public boolean isClassic() {
        return equals(CLASSIC);
    }

    public String name() {
        return PisingerFile.pathIn(spec).isPresent() ? label : spec;
    }
}
