package dev.archery.testkit;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Tests a strategy on boards of one family at rising sizes, up to where it refuses or runs out of time. A fault that needs
 * a certain size, as an overflow of a mask or a buffer does, then shows at the next step.
 */
final class Ladder {
    private static final int MAX_SIZE = 100_000;

    /** Up to this size there are several boards of each, if the strategy is quick. */
    private static final int MAX_REPEATED_SIZE = 130;

    private static final int BOARDS_OF_A_SIZE = 3;
    private static final int BOARDS_OF_THE_LARGEST_SIZE = 16;

    /** One unfinished board may be bad luck, or a pause of the machine. */
    private static final int MAX_UNFINISHED = 2;

    /** A size is repeated until it has taken this share of one call's limit. */
    private static final double REPEAT_TIME_IN_CALLS = 1.0 / 30;

    /** The limit of a whole ladder, as a multiple of one call's. */
    private static final int MAX_TIME_IN_CALLS = 20;

    /** A board has one item fewer than it has rings, so each word size has two sizes above it. */
    static final List<Integer> SIZES = IntStream.concat(
                    IntStream.iterate(1, size -> size < MAX_SIZE, Ladder::above),
                    IntStream.of(63, 64, 65, 66, 127, 128, 129, 130, MAX_SIZE))
            .sorted()
            .distinct()
            .boxed()
            .toList();

    private final NamedBoardCheck check;
    private final LadderFamily family;
    private final boolean isOfPackings;
    private final long seed;
    private final double nanosOfACall;
    private final long start = System.nanoTime();
    private Report report = Report.NONE;

    private Ladder(NamedBoardCheck check, LadderFamily family, boolean isOfPackings, long seed, Duration boardTime) {
        this.check = check;
        this.family = family;
        this.isOfPackings = isOfPackings;
        this.seed = seed;
        nanosOfACall = (double) TimeUnit.NANOSECONDS.convert(boardTime);
    }

    static Report climb(
            NamedBoardCheck check, LadderFamily family, boolean isOfPackings, long seed, Duration boardTime) {
        return new Ladder(check, family, isOfPackings, seed, boardTime).climb();
    }

    private static int above(int size) {
        return size + (size < 40 ? 1 : size < 256 ? size / 10 : size / 2);
    }

    private Report climb() {
        int taken = 0;
        for (int size : SIZES) {
            long from = System.nanoTime();
            if (from - start > MAX_TIME_IN_CALLS * nanosOfACall) {
                return report.plus(Report.unfinished(board(size, 0)));
            } else if (testUnlessRefused(size, 0)) {
                taken = size;
                repeat(
                        size,
                        size <= MAX_REPEATED_SIZE ? BOARDS_OF_A_SIZE : 1,
                        nanosOfACall * REPEAT_TIME_IN_CALLS - (System.nanoTime() - from));
            } else if (taken > 0) {
                repeat(largestTaken(taken, size), BOARDS_OF_THE_LARGEST_SIZE, 3 * nanosOfACall);
                break;
            }
            if (isOver()) {
                break;
            }
        }
        return report;
    }

    private boolean isOver() {
        return report.fault().isPresent() || report.unfinished().size() >= MAX_UNFINISHED;
    }

    /** Tests one board, and returns false if it is refused. */
    private boolean testUnlessRefused(int size, int number) {
        Report one = check.test(board(size, number));
        report = report.plus(one);
        return one.refused() == 0;
    }

    private NamedBoard board(int size, int number) {
        return NamedBoard.of(family, size, BOARDS_OF_THE_LARGEST_SIZE * seed + number, isOfPackings);
    }

    /** Tests further boards of a size, while the time lasts. */
    private void repeat(int size, int boards, double nanos) {
        long from = System.nanoTime();
        for (int number = 1; number < boards && !isOver() && System.nanoTime() - from < nanos; number++) {
            testUnlessRefused(size, number);
        }
    }

    private int largestTaken(int taken, int refused) {
        while (refused - taken > 1 && !isOver()) {
            int middle = (taken + refused) / 2;
            if (testUnlessRefused(middle, 0)) {
                taken = middle;
            } else {
                refused = middle;
            }
        }
        return taken;
    }
}
