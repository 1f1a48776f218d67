package dev.archery.benchmarks.workload;

import dev.archery.testkit.Family;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One row of the big-board benchmark: a family at a size and a range with its seeds, or one file. */
public sealed interface Board permits Board.Generated, PisingerFile {
    int SEEDS = 5;
    int USUAL_RANGE = 1_000;

    /** Returns the text by which a child process finds the board again. */
    String spec();

    String name();

    /** Returns the name of the chart that it belongs on. */
    String family();

    int rings();

    int instances();

    Instance instance(int index);

    default OptionalLong publishedOptimum() {
        return OptionalLong.empty();
    }

    /** Returns the same board with no more than so many instances. */
    default Board limitedTo(int most) {
        return this instanceof Generated board
                ? new Generated(board.kind, board.rings, board.range, Math.min(most, board.instances))
                : this;
    }

    /** Reads {@code uncorrelated:1000}, {@code uncorrelated:1000:100000} or {@code file:PATH}. */
    static Board parse(String spec) {
        if (spec.startsWith(PisingerFile.PREFIX)) {
            return PisingerFile.read(Path.of(spec.substring(PisingerFile.PREFIX.length())));
        }
        for (Family family : Family.values()) {
            Matcher parts = Pattern.compile(family.label() + ":([1-9]\\d{0,5}|1000000)(?::([1-9]\\d{0,8}|1000000000))?")
                    .matcher(spec);
            if (parts.matches()) {
                int range = parts.group(2) == null ? USUAL_RANGE : Integer.parseInt(parts.group(2));
                return new Generated(family, Integer.parseInt(parts.group(1)), range, SEEDS);
            }
        }
        throw new IllegalArgumentException(
                "a board is FAMILY:RINGS[:RANGE], with up to 10^6 rings and a range of up to 10^9, or file:PATH, not '"
                        + spec + "'; the families are "
                        + Arrays.stream(Family.values()).map(Family::label).toList());
    }

    /** The instances are those of the first so many seeds. */
    record Generated(Family kind, int rings, int range, int instances) implements Board {
        @Override
        public String spec() {
            return kind.label() + ":" + rings + (range == USUAL_RANGE ? "" : ":" + range);
        }

        @Override
        public String name() {
            return spec();
        }

        @Override
        public String family() {
            return kind.label() + (range == USUAL_RANGE ? "" : String.format(Locale.ROOT, ", range %,d", range));
        }

        @Override
        public Instance instance(int index) {
            return Instance.of(kind.board(rings, range, index + 1L));
        }
    }
}
