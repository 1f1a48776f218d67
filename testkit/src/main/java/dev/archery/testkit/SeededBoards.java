package dev.archery.testkit;

import dev.archery.Contest;
import java.util.Arrays;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** Draws boards of each {@link BoardKind}. */
final class SeededBoards {
    static final long MOST_COUNT = 1_000_000_000_000L;
    static final long MOST_ARROWS = 1_000_000_000_000_000_000L;

    private final Random random;

    SeededBoards(Random random) {
        this.random = random;
    }

    Contest next(BoardKind kind) {
        int rings = (int) (kind == BoardKind.MID_SIZED ? 13 + upTo(11) : 1 + upTo(11));
        long[] hits = draw(rings, () -> hits(kind));
        long unit = kind == BoardKind.HUGE_TIED ? 1 + upTo((MOST_COUNT / 8) >> upTo(28)) : 1;
        long[] values = Arrays.stream(hits).map(hit -> unit * value(kind, hit)).toArray();
        return Contest.of(values, hits, arrows(kind, hits));
    }

    private long hits(BoardKind kind) {
        return switch (kind) {
            case TIED -> upTo(2);
            case HUGE_TIED -> upTo(4);
            case HUGE_HITS -> nearTheLimit();
            case MID_SIZED -> upTo(30);
            default -> upTo(2) == 0 ? 0 : upTo(6);
        };
    }

    private long value(BoardKind kind, long hits) {
        return switch (kind) {
            case TIED -> 1 + upTo(2);
            case HUGE_TIED -> (hits == 0 ? 2 : hits + 1) + upTo(1);
            case ZERO_VALUED -> upTo(1) * upTo(6);
            case HUGE_VALUED, HUGE_HITS -> nearTheLimit();
            case EQUAL_RATIOS -> (hits == 0 ? 2 : hits + 1) + (upTo(7) == 0 ? 1 : 0);
            default -> upTo(20);
        };
    }

    private long arrows(BoardKind kind, long[] hits) {
        long opponent = Arrays.stream(hits).sum();
        return switch (kind) {
            case UNSORTED -> opponent;
            case FEWER_ARROWS -> upTo(Math.max(0, opponent - 1));
            case MORE_ARROWS -> upTo(9) == 0 ? MOST_ARROWS - upTo(2) : opponent + 1 + upTo(hits.length + 2L);
            // Just about what some rings cost, where being one arrow off changes the answer.
            case HUGE_HITS -> Arrays.stream(hits).map(hit -> upTo(1) * hit).sum() + upTo(hits.length);
            default -> upTo(opponent + hits.length);
        };
    }

    private long nearTheLimit() {
        return MOST_COUNT / (1 + upTo(2)) - upTo(3);
    }

    private static long[] draw(int count, LongSupplier number) {
        return LongStream.generate(number).limit(count).toArray();
    }

    /** Uses only {@code nextLong()}, whose sequence the JDK specifies. */
    private long upTo(long most) {
        return (random.nextLong() >>> 8) % (most + 1);
    }
}
