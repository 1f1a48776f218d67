package dev.archery.internal.contest;

import java.util.Objects;

/**
 * A packing's items, seen as a contest without copying them. Strategies bid on it and may refuse it, and one that is not
 * built on the toolkit solves it. Each item is a ring that costs its weight and gains twice its profit. One more ring,
 * worth 0, takes the spare arrows.
 */
public final class ItemContest extends StoredContest {
    private final long[] weights;
    private final long[] profits;
    private final int items;
    private final long capacity;

    /** Only the first {@code items} entries are used, and none of them may have a weight of 0. */
    public ItemContest(long[] weights, long[] profits, int items, long capacity) {
        this.weights = weights;
        this.profits = profits;
        this.items = items;
        this.capacity = capacity;
    }

    @Override
    public long arrows() {
        return capacity;
    }

    @Override
    public int rings() {
        return items + 1;
    }

    /** A ring that Apeach hit gains twice its value, so one that she did not hit is worth twice as much. */
    @Override
    public long value(int ring) {
        return Objects.checkIndex(ring, rings()) == items ? 0 : (weights[ring] == 1 ? 2 : 1) * profits[ring];
    }

    @Override
    public long hits(int ring) {
        return Objects.checkIndex(ring, rings()) == items ? 0 : weights[ring] - 1;
    }
}
