package dev.archery.testkit;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * All of {@link StrategyContract}, and what a strategy must also do on large boards. Implement it in the same way.
 *
 * <p>A board on which the strategy is merely slow is no failure. Its family's test shows as skipped, and says so.
 */
public interface StrictContract extends StrategyContract {
    /**
     * A search that is interrupted while it runs gives up, and leaves the interrupt flag set. After that, and after a
     * time-out, the next searches on its thread are right. The test shows as skipped if no search lasts long enough.
     */
    @Test
    default void stopsWhenInterrupted() {
        ContractChecks.stopsWhenInterrupted(strategy(), Call.TO_STOP);
    }

    /** {@return for each family, a test of {@link Differential#onLargeBoards(dev.archery.Strategy, Family, long)}} */
    @Tag("large-boards")
    @TestFactory
    default Stream<DynamicTest> findsTheBestOutcomeOnLargeBoards() {
        return ContractChecks.onLargeBoards(this::strategy);
    }
}
