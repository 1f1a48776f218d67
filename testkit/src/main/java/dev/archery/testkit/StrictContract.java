package dev.archery.testkit;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * All of {@link StrategyContract}, and what a strategy must also do on large boards. Implement it in the same way.
 *
 * <p>A board on which the strategy is merely slow is no failure. Its family's test shows as skipped, and says so.
 */
public interface StrictContract extends StrategyContract {
    /**
     * {@return a test that a search which is interrupted gives up, and leaves the interrupt flag set} After that, and
     * after a time-out, the next searches on its thread must be right. It shows as skipped if no search lasts long enough.
     */
    @TestFactory
    default Stream<DynamicTest> stopsWhenInterrupted() {
        return JunitTests.of(strategy(), Suite.Group.STOPPING);
    }

    /** {@return the tests on ladders of rising sizes, and on the large boards of each {@link Family}} */
    @Tag("large-boards")
    @TestFactory
    default Stream<DynamicTest> findsTheBestOutcomeOnLargeBoards() {
        return JunitTests.of(strategy(), Suite.Group.LADDERS, Suite.Group.FAMILIES);
    }
}
