package dev.archery.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategies;
import dev.archery.StrategiesTest;
import dev.archery.Strategy;
import dev.archery.knapsack.Guard;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    private static final Contest CONTEST = Contest.of(new long[] {1}, new long[] {0}, 1);

    private static final Strategy ENDLESS = new StrategiesTest.Plain() {
        @Override
        public Outcome solve(Contest contest) {
            while (true) {
                Guard.checkInterrupt();
                LockSupport.park();
            }
        }
    };

    private static GaveUpException givingUp(Duration timeout) {
        return catchThrowableOfType(
                GaveUpException.class,
                () -> Strategies.withTimeout(ENDLESS, timeout).solve(CONTEST));
    }

    @Test
    void aTimeOutLeavesNoInterruptBehind() {
        GaveUpException e = givingUp(Duration.ofMillis(20));

        assertThat(e.reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(e).hasMessage("the time limit of 0.02 s ran out");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void someoneElsesInterruptIsKept() {
        Thread.currentThread().interrupt();
        GaveUpException e = givingUp(Duration.ofNanos(1));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(e.reason()).isEqualTo(Reason.INTERRUPTED);
    }

    @Test
    void anyPositiveTimeoutIsTaken() {
        Strategy timed = Strategies.withTimeout(new StrategiesTest.Plain(), ChronoUnit.FOREVER.getDuration());

        assertThat(timed.solve(CONTEST).margin()).isEqualTo(1);
        assertThat(timed.id()).isEqualTo("plain");
        assertThatIllegalArgumentException().isThrownBy(() -> Strategies.withTimeout(timed, Duration.ZERO));
    }
}
