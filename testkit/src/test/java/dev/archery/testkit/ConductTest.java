package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.knapsack.Guard;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Faults that no single call shows. */
class ConductTest {
    /** Goes on for ever on a large board. Once it is stopped for a certain reason, it is right no more on that thread. */
    private record Sulky(GaveUpException.Reason offence, ThreadLocal<Boolean> isOffended) implements Strategy {
        Sulky(GaveUpException.Reason offence) {
            this(offence, ThreadLocal.withInitial(() -> false));
        }

        @Override
        public String id() {
            return "sulky";
        }

        @Override
        public boolean stopsOnTime() {
            return true;
        }

        @Override
        public Outcome solve(Contest contest) {
            try {
                while (contest.rings() > 30) {
                    Guard.checkInterrupt();
                }
            } catch (GaveUpException e) {
                isOffended.set(e.reason() == offence);
                throw e;
            }
            boolean sulks = isOffended.get();
            isOffended.set(false);
            return sulks
                    ? Reference.plain().attempt(contest, Duration.ZERO).best()
                    : Reference.plain().solve(contest);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"INTERRUPTED", "TIMEOUT"})
    void aBadStateAfterAStopIsFoundThoughItLastsOneSearch(GaveUpException.Reason offence) {
        assertThat(Conduct.whenInterruptedMidway(new Sulky(offence), Watchdog.PATIENCE)
                        .fault()
                        .orElseThrow())
                .contains("only:     after a search was stopped")
                .doesNotContain("shell:");
    }

    @Test
    void soIsOneAfterALargeBoard() {
        Report report = Differential.onLargeBoards(
                new Sulky(GaveUpException.Reason.INTERRUPTED), Family.CIRCLE, 1, Duration.ofMillis(1), found -> {});

        assertThat(report.toString()).contains("after a search was stopped").doesNotContain("shell:");
    }

    @Test
    void aCacheWhoseKeyIsWrittenBeforeItsValueIsFoundWithNoCommandToShowIt() {
        AtomicReference<Contest> key = new AtomicReference<>();
        AtomicReference<Outcome> value = new AtomicReference<>();
        Strategy caching = DifferentialTest.strategy(contest -> {
            if (contest.equals(key.getAndSet(contest))) {
                return value.get();
            }
            // Makes the race certain on one core too.
            LockSupport.parkNanos(1_000);
            Outcome best = Reference.plain().solve(contest);
            value.set(best);
            return best;
        });

        assertThat(Sharing.test(caching).fault().orElseThrow())
                .contains("threads share it")
                .doesNotContain("shell:");
    }
}
