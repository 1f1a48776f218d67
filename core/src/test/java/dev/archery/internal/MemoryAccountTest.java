package dev.archery.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.GaveUpException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MemoryAccountTest {
    private static final long ALL = MemoryAccount.BUDGET + MemoryAccount.ALLOWANCE;

    private final MemoryAccount first = new MemoryAccount();
    private final MemoryAccount second = new MemoryAccount();

    @AfterEach
    void release() {
        first.releaseAll();
        second.releaseAll();
    }

    @Test
    void searchesShareOneBudgetButAnEasyOneIsNeverStarved() {
        first.hold(ALL);
        second.hold(MemoryAccount.ALLOWANCE);

        assertThatThrownBy(() -> second.hold(1)).isInstanceOf(GaveUpException.class);
        first.hold(-1);
        second.hold(1);
        assertThat(second.held()).isEqualTo(MemoryAccount.ALLOWANCE + 1);
    }

    @Test
    void onlyTheLargestTemporaryArrayCounts() {
        for (int row = 0; row < 10; row++) {
            first.reserveTemporary(ALL - 5);
        }
        first.hold(5);

        assertThatThrownBy(() -> first.hold(1)).isInstanceOf(GaveUpException.class);
    }

    @Test
    void aSearchThatFailsLeavesTheWholeBudget() {
        Meter meter = new Meter(Deadline.NEVER);
        assertThatThrownBy(() -> meter.during(() -> {
                    meter.memory().hold(ALL);
                    throw new OutOfMemoryError();
                }))
                .isInstanceOf(GaveUpException.class);

        first.hold(ALL);
        assertThat(first.held()).isEqualTo(ALL);
    }
}
