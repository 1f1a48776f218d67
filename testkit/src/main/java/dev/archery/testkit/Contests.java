package dev.archery.testkit;

import dev.archery.Contest;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The input spaces on which to test a strategy. */
public final class Contests {
    private Contests() {}

    /** {@return all 352,715 inputs of the puzzle, by rising {@code n}, in a list that makes each one when asked} */
    public static List<Contest> classic() {
        return new ClassicSpace();
    }

    /**
     * Makes random contests that {@link Reference#plain()} solves quickly.
     *
     * @param seed any number; the same one gives the same contests on every JVM
     * @return an unmodifiable list
     * @throws IllegalArgumentException if the count is negative
     */
    public static List<Contest> seeded(BoardKind kind, long seed, int count) {
        if (count < 0) {
            throw new IllegalArgumentException("the count is negative: " + count);
        }
        SeededBoards boards =
                new SeededBoards(new Random(31 * seed + kind.name().hashCode()));
        return Stream.generate(() -> boards.next(kind)).limit(count).toList();
    }
}
