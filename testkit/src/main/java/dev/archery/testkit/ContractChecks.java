package dev.archery.testkit;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.archery.Contest;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/** The bodies of the contract's tests, kept out of the interface so that they are no API. */
final class ContractChecks {
    private static final long SEED = 92342;
    private static final int BOARDS_OF_A_KIND = 1_000;

    private static final String REFUSES_ALL = "the strategy refuses all of these contests";

    private ContractChecks() {}

    static void hasAnId(Strategy strategy) {
        assertFalse(strategy.id() == null || strategy.id().isBlank(), "the id is blank");
        assertNotEquals("auto", strategy.id(), "the id is reserved");
    }

    static void agrees(Strategy strategy, BoardKind kind) {
        agrees(strategy, kind.name(), Contests.seeded(kind, SEED, BOARDS_OF_A_KIND));
    }

    static void agrees(Strategy strategy, String name, List<Contest> contests) {
        Report report = Differential.compare(strategy, contests);
        requireNone(report.disagreement());
        print(strategy, name, report.shortfall());
        assumeTrue(report.compared() > 0, REFUSES_ALL);
    }

    static void packs(Strategy strategy) {
        Packings.Verdict verdict = Packings.compare(strategy, SEED, BOARDS_OF_A_KIND);
        requireNone(verdict.fault());
        print(strategy, "packings", verdict.shortfall());
        assumeTrue(verdict.compared() > 0, "the strategy refuses all of these packings");
    }

    static void isThreadSafe(Strategy strategy) {
        requireNone(Sharing.fault(strategy));
        assumeTrue(Conduct.taken(strategy).isPresent(), REFUSES_ALL);
    }

    static void keepsAnInterrupt(Strategy strategy) {
        assumeTrue(Conduct.taken(strategy).isPresent(), REFUSES_ALL);
        requireNone(Conduct.whenInterruptedFirst(strategy));
    }

    static void stopsWhenInterrupted(Strategy strategy, Duration toStop) {
        requireNone(Conduct.whenInterruptedMidway(
                strategy, toStop, unchecked -> Assumptions.abort("not checked: " + unchecked)));
    }

    /** A strategy that cannot be stopped would leave a busy thread behind on each family, so one is enough. */
    static Stream<DynamicTest> onLargeBoards(Supplier<Strategy> strategy) {
        AtomicBoolean stuck = new AtomicBoolean();
        return Arrays.stream(Family.values())
                .map(family -> DynamicTest.dynamicTest(family.label(), () -> {
                    assumeFalse(stuck.get(), "the strategy cannot be stopped");
                    Report report = Differential.onLargeBoards(strategy.get(), family, SEED);
                    stuck.set(report.toString().contains(Call.STUCK));
                    requireNone(report.disagreement());
                    print(strategy.get(), family.label(), report.shortfall());
                    assumeTrue(
                            report.unfinished().isEmpty(),
                            () -> "not checked, as they were unfinished: " + String.join(", ", report.unfinished()));
                    assumeTrue(report.compared() > 0, REFUSES_ALL);
                }));
    }

    /** Build tools show what a test prints, and few show JUnit's report entries. */
    private static void print(Strategy strategy, String boards, Shortfall shortfall) {
        if (shortfall.answers() > 0) {
            System.out.println(strategy.id() + ", " + boards + ": " + shortfall);
        }
    }

    private static void requireNone(Optional<?> fault) {
        if (fault.isPresent()) {
            throw new AssertionError(fault.get());
        }
    }
}
