package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Strategy;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opentest4j.TestAbortedException;

/** The contract must fail for strategies that break it. */
class StrategyContractTest {
    private static StrategyContract contractOf(Strategy strategy) {
        return () -> strategy;
    }

    @ParameterizedTest
    @EnumSource(names = {"WRONG_TIE_BREAK", "TIES_BEFORE_SPARE_ARROWS", "LOST_SPARE_ARROWS", "DRAW_COUNTED_AS_WIN"})
    void failsOnClassicInputs(Broken broken) {
        assertThatThrownBy(contractOf(broken)::findsTheBestOutcomeOnEveryClassicInput)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Contest.classic(");
    }

    @Test
    void failsOnOverflow() {
        DynamicTest hugeValues = contractOf(Broken.OVERFLOW)
                .findsTheBestOutcomeOnSeededBoards()
                .filter(test -> test.getDisplayName().equals("HUGE_VALUED"))
                .findFirst()
                .orElseThrow();

        assertThatThrownBy(hugeValues.getExecutable()::execute).hasMessageContaining("'OVERFLOW' is wrong");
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

        assertThatThrownBy(contractOf(sharing)::isSafeToShareBetweenThreads)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("threads share it");
    }

    @Test
    void failsOnASwallowedInterrupt() {
        Strategy swallowing = DifferentialTest.strategy(contest -> {
            Thread.interrupted();
            return Reference.plain().solve(contest);
        });

        assertThatThrownBy(contractOf(swallowing)::keepsAnInterrupt).hasMessageContaining("cleared the interrupt");
    }

    @Test
    void showsADeclaredLimitAsASkip() {
        Strategy refusing = DifferentialTest.strategy(contest -> {
            throw new GaveUpException(GaveUpException.Reason.REFUSED, "not mine");
        });

        assertThatThrownBy(contractOf(refusing)::isSafeToShareBetweenThreads).isInstanceOf(TestAbortedException.class);
    }
}
