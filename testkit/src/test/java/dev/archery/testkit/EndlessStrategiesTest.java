package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every test ends, though the strategy breaks its promise to stop on time. */
@Tag("thorough")
class EndlessStrategiesTest {
    private final Semaphore release = new Semaphore(0);

    private record Endless(Runnable waiting) implements Strategy {
        @Override
        public String id() {
            return "endless";
        }

        @Override
        public boolean stopsOnTime() {
            return true;
        }

        @Override
        public Outcome solve(Contest contest) {
            waiting.run();
            throw new GaveUpException(GaveUpException.Reason.INTERRUPTED, "stopped");
        }
    }

    @AfterEach
    void endItsThreads() {
        release.release(100);
    }

    private Report run(String name) {
        return new Suite(new Endless(release::acquireUninterruptibly), 1, Suite.BOARD_TIME, new Suite.Listener() {})
                .tests().stream()
                        .filter(test -> test.name().equals(name))
                        .findFirst()
                        .orElseThrow()
                        .body()
                        .get();
    }

    @Test
    void oneThatIgnoresItsInterruptFailsEachKindOfTest() {
        List<String> names = List.of("the puzzle", "small packings", "threads", "pack:ladder-tied");
        List<CompletableFuture<Report>> reports = names.stream()
                .map(name -> CompletableFuture.supplyAsync(() -> run(name), task -> new Thread(task).start()))
                .toList();

        assertThat(reports.get(0).join().isTimeout()).isTrue();
        assertThat(reports.get(1).join().toString()).contains("on a packing", Watchdog.STUCK);
        assertThat(reports.get(2).join().toString()).contains("no answer", "threads share it");
        assertThat(reports.get(3).join().toString()).contains("verify --board pack:", Watchdog.STUCK);
    }

    @Test
    void oneThatSeesItsInterruptButNotItsTimeLimitFailsOnAPacking() {
        Strategy late = new Endless(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
        });

        assertThat(Packings.onList(late, LadderFamily.TIED.items(30, 1), Duration.ofMillis(50))
                        .toString())
                .contains(Conduct.OVERRAN);
    }
}
