package dev.archery.knapsack;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapShareTest {
    /** Takes megabytes of a heap of 1,000. */
    private static boolean allows(HeapShare search, long wanted, long used) {
        return search.allows(wanted << 20, used << 20, 1_000 << 20);
    }

    @Test
    void aSearchMayFillTwoThirdsOfWhatTheProgramLeavesFree() {
        HeapShare search = joined();
        assertThat(allows(search, 2, 700)).isTrue();
        assertThat(allows(search, 2, 898)).isTrue();
        assertThat(allows(search, 2, 900)).isFalse();
    }

    @Test
    void garbageThatWasThereAtTheStartEarnsNoLargerShare() {
        HeapShare search = joined();
        assertThat(allows(search, 1, 700)).isTrue();
        assertThat(allows(search, 1, 100)).isTrue();
        assertThat(allows(search, 1, 700)).isFalse();
    }

    @Test
    void theLastOfTheHeapIsKeptFromEveryone() {
        assertThat(allows(joined(), 2, 950)).isTrue();
        assertThat(allows(joined(), 2, 970)).isFalse();
        assertThat(joined().allows(1 << 20, 11 << 20, 16 << 20)).isFalse();
    }

    @Test
    void searchesThatOverlapHaveOneShareAndALaterOneHasItsOwn() {
        HeapShare share = joined();
        assertThat(allows(share, 600, 0)).isTrue();
        share.join();
        assertThat(allows(share, 100, 600)).isFalse();
        share.leave();
        share.leave();
        share.join();
        assertThat(allows(share, 100, 600)).isTrue();
    }

    @Test
    void outsideASearchTwoThirdsOfTheWholeHeapIsTheLimit() {
        assertThat(allows(new HeapShare(), 2, 600)).isTrue();
        assertThat(allows(new HeapShare(), 2, 700)).isFalse();
    }

    private static HeapShare joined() {
        HeapShare share = new HeapShare();
        share.join();
        return share;
    }
}
