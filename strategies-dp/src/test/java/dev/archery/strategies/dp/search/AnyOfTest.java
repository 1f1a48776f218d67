package dev.archery.strategies.dp.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.strategies.dp.search.Search.Status;
import org.junit.jupiter.api.Test;

class AnyOfTest {
    private static final Search ENDLESS = steps -> Status.PAUSED;
    private static final Search TOO_LARGE = steps -> {
        throw new GaveUpException(Reason.MEMORY, "too large");
    };

    @Test
    void aSearchThatRunsOutOfMemoryLeavesTheOthersToFinish() {
        Search search = Search.anyOf(TOO_LARGE, Search.deferred(100, () -> Search.ended(Status.SOLVED)));

        assertThat(search.advance(1)).isEqualTo(Status.PAUSED);
        assertThat(search.advance(99)).isEqualTo(Status.SOLVED);
    }

    @Test
    void anEndlessSearchDoesNotHideThatMemoryRanOut() {
        Search search = Search.anyOf(3, ENDLESS, TOO_LARGE);

        assertThat(search.advance(10)).isEqualTo(Status.PAUSED);
        assertThat(search.advance(20)).isEqualTo(Status.PAUSED);
        assertThatThrownBy(() -> search.advance(1)).hasMessage("too large");
    }

    @Test
    void aSearchThatWaitsGoesOnOnlyWhileAnotherIsAtWork() {
        Search search = Search.anyOf(steps -> Status.WAITING, Search.deferred(100, () -> TOO_LARGE));

        assertThat(search.advance(99)).isEqualTo(Status.PAUSED);
        assertThatThrownBy(() -> search.advance(1)).hasMessage("too large");
    }

    @Test
    void memoryIsTheCauseAlsoWhereTheOthersAreAbandoned() {
        assertThatThrownBy(() ->
                        Search.anyOf(TOO_LARGE, Search.ended(Status.ABANDONED)).advance(1))
                .hasMessage("too large");
    }
}
