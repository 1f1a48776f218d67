package dev.archery.knapsack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HeapShareTest {
    /** Takes megabytes of a heap of 1,000. */
    private static boolean allows(HeapShare search, long wanted, long used) {
        return search.allows(wanted << 20, used << 20, 1_000 << 20);
    }

    @Test
    void aSearchMayFillTwoThirdsOfWhatTheProgramLeavesFree() {
        HeapShare search = new HeapShare();
        assertThat(allows(search, 2, 700)).isTrue();
        assertThat(allows(search, 2, 898)).isTrue();
        assertThat(allows(search, 2, 900)).isFalse();
    }

    @Test
    void garbageThatWasThereAtTheStartEarnsNoLargerShare() {
        HeapShare search = new HeapShare();
        assertThat(allows(search, 1, 700)).isTrue();
        assertThat(allows(search, 1, 100)).isTrue();
        assertThat(allows(search, 1, 700)).isFalse();
    }

    @Test
    void theLastOfTheHeapIsKeptFromEveryone() {
        assertThat(allows(new HeapShare(), 2, 950)).isTrue();
        assertThat(allows(new HeapShare(), 2, 970)).isFalse();
        assertThat(new HeapShare().allows(1 << 20, 11 << 20, 16 << 20)).isFalse();
    }

    @Test
    void aThreadThatASearchStartsHasItsShareUntilItEnds() {
        ExecutorService rival = Executors.newSingleThreadExecutor();
        try {
            Supplier<HeapShare> rivalsShare = () ->
                    CompletableFuture.supplyAsync(HeapShare::current, rival).join();
            assertThat(HeapShare.during(() -> HeapShare.current().equals(rivalsShare.get())))
                    .isTrue();
            assertThat(rivalsShare.get()).isNull();
        } finally {
            rival.shutdown();
        }
    }
}
