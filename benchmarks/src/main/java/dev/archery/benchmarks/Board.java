package dev.archery.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** One row of the big-board benchmark: a family at a size with its seeds, or one file. */
sealed interface Board permits Board.Generated, PisingerFile {
    int SEEDS = 5;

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

    /** Reads {@code uncorrelated:1000} or {@code file:PATH}. */
    static Board parse(String spec) {
        if (spec.startsWith(PisingerFile.PREFIX)) {
            return PisingerFile.read(Path.of(spec.substring(PisingerFile.PREFIX.length())));
        }
        for (Family family : Family.values()) {
            if (spec.matches(family.label() + ":\\d{1,7}")) {
                return new Generated(family, Integer.parseInt(spec.substring(spec.indexOf(':') + 1)));
            }
        }
        throw new IllegalArgumentException("a board is FAMILY:RINGS or file:PATH, not '" + spec + "'; the families are "
                + Arrays.stream(Family.values()).map(Family::label).toList());
    }

    static List<Board> generated(boolean quick) {
        return Arrays.stream(Family.values())
                .flatMap(family -> family.sizes(quick).stream().<Board>map(rings -> new Generated(family, rings)))
                .toList();
    }

    record Generated(Family kind, int rings) implements Board {
        @Override
        public String spec() {
            return family() + ":" + rings;
        }

        @Override
        public String name() {
            return spec();
        }

        @Override
        public String family() {
            return kind.label();
        }

        @Override
        public int instances() {
            return SEEDS;
        }

        @Override
        public Instance instance(int index) {
            return kind.generate(rings, index + 1L);
        }
    }
}
