package dev.archery.testkit;

import dev.archery.Strategy;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * What every strategy must do, as JUnit tests. A test class gets them by implementing one method:
 *
 * <pre>{@code
 * class MyStrategyTest implements StrategyContract {
 *     public Strategy strategy() {
 *         return new MyStrategy();
 *     }
 * }
 * }</pre>
 *
 * <p>A test shows as skipped if the strategy {@linkplain Strategy#refusal refuses} all of its contests. A {@linkplain
 * Strategy#isExact heuristic} need not find the best: its answers must be valid and its bounds true, and each test prints
 * their {@link Shortfall}.
 */
public interface StrategyContract {
    /** {@return the strategy under test} */
    Strategy strategy();

    /** The id is neither blank nor {@code auto}. */
    @Test
    default void hasAnIdOfItsOwn() {
        ContractChecks.hasAnId(strategy());
    }

    /** The outcome is the best one on each of the puzzle's 352,715 inputs. */
    @Test
    default void findsTheBestOutcomeOnEveryClassicInput() {
        ContractChecks.agrees(strategy(), "the puzzle", Contests.classic());
    }

    /** {@return for each kind of board, a test that the outcome is the best one on seeded boards} */
    @TestFactory
    default Stream<DynamicTest> findsTheBestOutcomeOnSeededBoards() {
        return Arrays.stream(BoardKind.values())
                .map(kind -> DynamicTest.dynamicTest(kind.name(), () -> ContractChecks.agrees(strategy(), kind)));
    }

    /** A packing has the most profit and then the least weight, on seeded lists of items with quantities. */
    @Test
    default void findsABestPacking() {
        ContractChecks.packs(strategy());
    }

    /** One instance gives the best outcomes while several threads use it at once. */
    @Test
    default void isSafeToShareBetweenThreads() {
        ContractChecks.isThreadSafe(strategy());
    }

    /** On an interrupted thread it gives up or finishes rightly, and either way leaves the interrupt flag set. It is right afterwards. */
    @Test
    default void keepsAnInterrupt() {
        ContractChecks.keepsAnInterrupt(strategy());
    }
}
