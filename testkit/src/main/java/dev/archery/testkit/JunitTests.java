package dev.archery.testkit;

import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.archery.Strategy;
import dev.archery.testkit.Suite.Group;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Hands the {@link Suite} to JUnit. */
final class JunitTests {
    private static final long SEED = 92342;

    private JunitTests() {}

    static Stream<DynamicTest> of(Strategy strategy, Group... groups) {
        return new Suite(strategy, SEED, Suite.BOARD_TIME, new Suite.Listener() {})
                .tests().stream()
                        .filter(test -> List.of(groups).contains(test.group()))
                        .map(test -> DynamicTest.dynamicTest(test.name(), () -> run(strategy, test)));
    }

    private static void run(Strategy strategy, Suite.Test test) {
        Report report = test.body().get();
        if (report.fault().isPresent()) {
            throw new AssertionError(report.fault().get());
        }
        assumeTrue(report.unchecked().isEmpty(), () -> "not checked: " + String.join("; ", report.unchecked()));
        // Build tools show what a test prints, and few show JUnit's report entries.
        String heading = strategy.id() + ", " + test.name() + ": ";
        if (report.shortfall().answers() > 0) {
            System.out.println(heading + report.shortfall());
        }
        if (test.group() == Group.LADDERS) {
            System.out.println(heading + "compared in full up to the size " + report.largestInFull());
        } else {
            assumeTrue(
                    report.unfinished().isEmpty(),
                    () -> "not checked, as they were unfinished: " + String.join(", ", report.unfinished()));
        }
        assumeFalse(
                test.subject() != Suite.Subject.CONDUCT && report.compared() == 0,
                "the strategy answered none of these");
    }
}
