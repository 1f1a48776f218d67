package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Strategy;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opentest4j.TestAbortedException;

/** The contract must fail for strategies that break it. */
class StrategyContractTest {
    static void run(Stream<DynamicTest> tests, String name) throws Throwable {
        tests.filter(test -> test.getDisplayName().equals(name))
                .findFirst()
                .orElseThrow()
                .getExecutable()
                .execute();
    }

    private static ThrowingCallable test(Strategy strategy, String name) {
        StrategyContract contract = () -> strategy;
        return () -> run(contract.isRightOnSmallBoards(), name);
    }

    @ParameterizedTest
    @EnumSource(names = {"WRONG_TIE_BREAK", "TIES_BEFORE_SPARE_ARROWS", "LOST_SPARE_ARROWS", "DRAW_COUNTED_AS_WIN"})
    void failsOnClassicInputs(Broken broken) {
        assertThatThrownBy(test(broken, "the puzzle"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Contest.classic(");
    }

    @Test
    void failsOnOverflow() {
        assertThatThrownBy(test(Broken.OVERFLOW, "small, huge-valued")).hasMessageContaining("'OVERFLOW' is wrong");
    }

    @Test
    void failsOnStateSharedBetweenThreads() {
        AtomicReference<Contest> field = new AtomicReference<>();
        Phaser firstTwoCalls = new Phaser(2) {
            @Override
            protected boolean onAdvance(int phase, int parties) {
                return true;
            }
        };
        Strategy sharing = DifferentialTest.strategy(contest -> {
            int phase;
            synchronized (field) {
                field.set(contest);
                phase = firstTwoCalls.arrive();
            }
            // Makes the race certain: the first call waits until another has overwritten the field.
            firstTwoCalls.awaitAdvance(phase);
            return Reference.plain().solve(field.get());
        });

        assertThatThrownBy(test(sharing, "threads"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("threads share it");
    }

    @Test
    void failsOnASwallowedInterrupt() {
        Strategy swallowing = DifferentialTest.strategy(contest -> {
            Thread.interrupted();
            return Reference.plain().solve(contest);
        });

        assertThatThrownBy(test(swallowing, "interrupted at the start")).hasMessageContaining("cleared the interrupt");
    }

    @Test
    void showsADeclaredLimitAsASkip() {
        Strategy refusing = DifferentialTest.strategy(contest -> {
            throw new GaveUpException(GaveUpException.Reason.REFUSED, "not mine");
        });

        for (String name : List.of("threads", "interrupted at the start", "small, tied", "small packings")) {
            assertThatThrownBy(test(refusing, name)).as(name).isInstanceOf(TestAbortedException.class);
        }
    }
}
