package dev.archery.testkit;

import dev.archery.Strategy;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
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
    Strategy strategy();

    /** {@return the tests on the puzzle's inputs, small boards, small packings, threads, and an interrupted thread} */
    @TestFactory
    default Stream<DynamicTest> isRightOnSmallBoards() {
        return JunitTests.of(strategy(), Suite.Group.BASIC);
    }
}
