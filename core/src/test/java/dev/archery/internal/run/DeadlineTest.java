package dev.archery.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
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
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    private record Searcher(boolean stopsOnTime, Runnable loop) implements Strategy {
        @Override
        public String id() {
            return "searcher";
        }

        @Override
        public Outcome solve(Contest contest) {
            while (true) {
                loop.run();
            }
        }
    }

    private static Strategy timed(boolean stopsOnTime, Runnable loop) {
        return Strategies.withTimeout(new Searcher(stopsOnTime, loop), Duration.ofMillis(100));
    }

    @Test
    void aStrategyThatStopsOnTimePollsItsDeadlineOnTheCallersThread() {
        Thread caller = Thread.currentThread();
        Strategy polling = timed(true, () -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            assertThat(caller.isInterrupted()).isFalse();
            Guard.checkInterrupt();
        });

        assertThatThrownBy(() -> polling.solve(CONTEST)).hasMessage("the time limit of 0.1 s ran out");
        assertThatCode(Guard::checkInterrupt)
                .as("the deadline ends with its search")
                .doesNotThrowAnyException();
    }

    @Test
    void aPluginThatOnlyWatchesItsFlagStopsAndAnInterruptJustAfterTheLimitIsKept() {
        Thread caller = Thread.currentThread();
        Strategy watching = timed(false, () -> {
            if (Thread.currentThread().isInterrupted()) {
                caller.interrupt();
                throw new GaveUpException(Reason.INTERRUPTED, "stopped");
            }
        });

        assertThatThrownBy(() -> watching.solve(CONTEST)).hasMessage("the time limit of 0.1 s ran out");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aSearchThatAnotherStartsEndsByTheOuterDeadline() {
        Strategy outer = timed(
                true, () -> Strategies.withTimeout(ENDLESS, Duration.ofDays(1)).solve(CONTEST));

        assertThatThrownBy(() -> outer.solve(CONTEST)).hasMessage("the time limit of 0.1 s ran out");
    }

    @Test
    void anInterruptedCallerStartsNoSearch() {
        Strategy untouched = timed(false, () -> {
            throw new AssertionError();
        });
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> untouched.solve(CONTEST)).hasMessage("the search was interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void whatAStrategyThrowsAfterTheDeadlineIsNoTimeOut() {
        Strategy faulty = timed(false, () -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new ArithmeticException("a fault");
            }
        });

        assertThatThrownBy(() -> faulty.solve(CONTEST)).hasMessage("a fault");
        assertThatThrownBy(() -> faulty.attempt(CONTEST, Duration.ofDays(1))).hasMessage("a fault");
    }

    /** From JDK 21 on the threads are virtual, and the busy searches keep their few carriers. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyLimitHoldsWhileManyThreadsSearch(boolean stopsOnTime) throws Exception {
        Strategy timed = Strategies.withTimeout(
                new StrategiesTest.Plain() {
                    @Override
                    public boolean stopsOnTime() {
                        return stopsOnTime;
                    }

                    @Override
                    public Outcome solve(Contest contest) {
                        while (contest.arrows() == 0) {
                            Guard.checkInterrupt();
                        }
                        return super.solve(contest);
                    }
                },
                Duration.ofMillis(2));
        ExecutorService threads = Runtime.version().feature() < 21
                ? Executors.newFixedThreadPool(8)
                : (ExecutorService) Executors.class
                        .getMethod("newVirtualThreadPerTaskExecutor")
                        .invoke(null);
        List<Callable<Outcome>> calls = new ArrayList<>();
        for (int call = 0; call < 4_000; call++) {
            Contest contest = Contest.of(new long[] {1}, new long[] {0}, call % 20);
            calls.add(() -> timed.solve(contest));
        }
        assertThat(threads.invokeAll(calls, 60, TimeUnit.SECONDS)).noneMatch(Future::isCancelled);
        threads.shutdown();
    }

    @Test
    void anyPositiveTimeoutIsTaken() {
        Strategy timed = Strategies.withTimeout(new StrategiesTest.Plain(), ChronoUnit.FOREVER.getDuration());

        assertThat(timed.solve(CONTEST).margin()).isEqualTo(1);
        assertThat(timed.id()).isEqualTo("plain");
        assertThatIllegalArgumentException().isThrownBy(() -> Strategies.withTimeout(timed, Duration.ZERO));
    }
}
