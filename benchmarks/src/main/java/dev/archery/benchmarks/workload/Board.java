package dev.archery.benchmarks.workload;

import dev.archery.testkit.NamedBoard;
import java.util.OptionalLong;

/**
 * One problem on which entrants are timed.
 *
 * @param spec the text by which a child process finds it again
 * @param family the chart that it belongs on, with the boards that differ from it only in size
 * @param publishedOptimum the profit of a file's own best choice
 */
public record Board(String spec, String name, String family, int size, OptionalLong publishedOptimum) {
    /** A sample of the puzzle's own inputs. */
    public static final Board CLASSIC = new Board("classic", "classic", "classic", 11, OptionalLong.empty());

    static final String PACK = "pack:";

    /** Reads {@code classic}, a {@link NamedBoard}, {@code file:PATH} or {@code pack:file:PATH}. */
    public static Board parse(String spec) {
        if (spec.equals(CLASSIC.spec)) {
            return CLASSIC;
        }
        return PisingerFile.pathIn(spec)
                .map(path -> PisingerFile.read(path).board(spec.startsWith(PACK)))
                .orElseGet(() -> of(NamedBoard.parse(spec)));
    }

    private static Board of(NamedBoard board) {
        String name = board.toString();
        return new Board(name, name, name.replaceFirst(":\\d+", ":N"), board.size(), OptionalLong.empty());
    }

    public boolean isClassic() {
        return equals(CLASSIC);
    }
}
