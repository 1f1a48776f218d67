package dev.archery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.GaveUpException.Reason;
import dev.archery.internal.run.Auto;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class AttemptTest {
    /** The greedy set has the first two rings. The best has the last two, and a margin of 16. */
    private static final Contest CONTEST = Contest.of(new long[] {6, 10, 12, 0}, new long[] {1, 3, 5, 0}, 10);

    private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

    private record Plain(String id, Supplier<Outcome> answer) implements Strategy {
        @Override
        public Outcome solve(Contest contest) {
            return answer.get();
        }
    }

    private record Bidder(String id, long bid, BiFunction<Knapsack, Incumbent, ItemSet> search)
            implements KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            return search.apply(items, incumbent);
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return OptionalLong.of(bid);
        }
    }

    /** Items are numbered from the last ring. */
    private static ItemSet best(Knapsack items) {
        return items.setOf(BitSet.valueOf(new long[] {0b011}));
    }

    private static ItemSet endless(Incumbent incumbent) {
        while (true) {
            incumbent.step(1_000);
        }
    }

    private static ItemSet outOfMemory() {
        throw new GaveUpException(Reason.MEMORY, "full");
    }

    @Test
    void aStrategyWithOnlySolveThatCannotBeStoppedStillGivesAPlacementAndABound() {
        Semaphore release = new Semaphore(0);
        Attempt attempt = new Plain("deaf", () -> {
                    release.acquireUninterruptibly();
                    return null;
                })
                .attempt(CONTEST, Duration.ofMillis(1));
        release.release();
        assertThat(attempt.isProved()).isFalse();
        assertThat(attempt.setback().orElseThrow().reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(attempt.best().margin()).isBetween(4L, 16L);
        assertThat(attempt.bound()).isEqualTo(20);
        assertThat(attempt.strategyId()).isEqualTo("deaf");
    }

    @Test
    void whatASearchHasReportedOutlivesItsRunningOutOfMemory() {
        Attempt attempt = new Bidder("hungry", 1, (items, incumbent) -> {
                    incumbent.offer(best(items));
                    incumbent.tighten(44);
                    return outOfMemory();
                })
                .attempt(CONTEST, FOREVER);
        assertThat(attempt.best().margin()).isEqualTo(16).isEqualTo(attempt.bound());
        assertThat(attempt.isProved()).as("the tie-break is still open").isFalse();
    }

    @Test
    void anInterruptIsKeptAndARefusalIsThrown() {
        Thread.currentThread().interrupt();
        Attempt attempt =
                new Bidder("endless", 1, (items, incumbent) -> endless(incumbent)).attempt(CONTEST, Duration.ofDays(1));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(attempt.setback().orElseThrow().reason()).isEqualTo(Reason.INTERRUPTED);
        Strategy picky = new Plain("picky", () -> {
            throw new GaveUpException(Reason.REFUSED, "not mine");
        });
        assertThatThrownBy(() -> picky.attempt(CONTEST, FOREVER)).hasMessage("not mine");
    }

    @Test
    void aRivalWinsWhenTheLowestBidderOverrunsAndNoThreadIsLeft() {
        Strategy auto = new Auto(List.of(
                new Bidder("boastful", 1, (items, incumbent) -> endless(incumbent)),
                new Bidder("modest", 2, (items, incumbent) -> best(items))));
        Attempt attempt = auto.attempt(CONTEST, FOREVER);
        assertThat(attempt.isProved()).isTrue();
        assertThat(attempt.strategyId()).isEqualTo("modest");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("archery-modest"));
    }

    @Test
    void theLeaderGetsARivalsBetterSet() {
        Strategy auto = new Auto(List.of(
                new Bidder("leader", 1, (items, incumbent) -> {
                    while (!incumbent.best().equals(best(items))) {
                        incumbent.step(1_000);
                    }
                    return incumbent.best();
                }),
                new Bidder("helper", 2, (items, incumbent) -> {
                    incumbent.offer(best(items));
                    return endless(incumbent);
                })));
        assertThat(auto.solve(CONTEST).margin()).isEqualTo(16);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("archery-helper"));
    }

    @Test
    void strategiesThatRanOutOfMemoryTogetherEachGetATurnAlone() {
        CountDownLatch together = new CountDownLatch(1);
        AtomicInteger turns = new AtomicInteger();
        Strategy auto = new Auto(List.of(
                new Bidder("first", 1, (items, incumbent) -> {
                    while (together.getCount() > 0) {
                        incumbent.step(1_000);
                    }
                    return turns.incrementAndGet() == 1 ? outOfMemory() : best(items);
                }),
                new Bidder("second", 2, (items, incumbent) -> {
                    together.countDown();
                    return outOfMemory();
                })));
        assertThat(auto.attempt(CONTEST, FOREVER).strategyId()).isEqualTo("first");
        assertThat(turns).hasValue(2);
    }
}
