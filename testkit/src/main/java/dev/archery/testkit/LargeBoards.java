package dev.archery.testkit;

import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Implements {@link Differential#onLargeBoards}. */
final class LargeBoards {
    /** These are the only test of ties among many rings, so a cold JVM or a busy machine must not skip them. */
    private static final Set<Family> EASY = Set.of(Family.FEW_CONTENDERS, Family.ONE_FITS);

    private static final int TIMES_AS_LONG_IF_EASY = 10;

    /** The families that are not easy are mostly beyond the reference from here on. */
    private static final int MIN_RINGS_IN_PART = 1_000;

    private LargeBoards() {}

    static Report test(
            Strategy strategy, Family family, long seed, Duration boardTime, Consumer<Disagreement> onFault) {
        Duration limit = Duration.ofNanos(TimeUnit.NANOSECONDS.convert(boardTime))
                .multipliedBy(EASY.contains(family) ? TIMES_AS_LONG_IF_EASY : 1);
        Report report = Report.NONE;
        for (NamedBoard board : boards(family, seed)) {
            // Uncorrelated boards are tried at every size: on them a search gets deep enough to overflow a stack.
            boolean isWorthTrying = report.unfinished().isEmpty() || family == Family.UNCORRELATED;
            // Most time goes to waiting for the limit, and a check in part is worth less of it.
            boolean isInPart = board.size() >= MIN_RINGS_IN_PART && !EASY.contains(family);
            NamedBoardCheck check =
                    new NamedBoardCheck(strategy, isInPart ? limit.dividedBy(2).plusNanos(1) : limit, onFault);
            report = report.plus(isWorthTrying ? check.test(board) : Report.unfinished(board));
            if (report.fault().isPresent()) {
                break;
            }
        }
        return report;
    }

    /** Whether a wrong tie-break shows on a board is a matter of luck, so the easy families have several of a size. */
    private static List<NamedBoard> boards(Family family, long seed) {
        List<Integer> sizes = switch (family) {
            case FEW_CONTENDERS -> List.of(150, 150, 3_000, 3_000, 3_000, 3_000, 3_000, 3_000, 70_000, 70_000);
            case ONE_FITS -> List.of(150, 3_000);
            case UNCORRELATED -> List.of(150, 1_000, 10_000, 100_000);
            default -> List.of(150, 1_000, 10_000);
        };
        return IntStream.range(0, sizes.size())
                .mapToObj(i -> EASY.contains(family)
                        ? new NamedBoard(
                                family.label(), sizes.get(i), i % 2 == 0 ? 1_000 : 999_999_999, 10 * seed + i, false)
                        : new NamedBoard(
                                family.label(),
                                sizes.get(i),
                                sizes.get(i) < MIN_RINGS_IN_PART ? 100 : 1_000,
                                seed,
                                false))
                .toList();
    }
}
