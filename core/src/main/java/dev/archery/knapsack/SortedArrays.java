package dev.archery.knapsack;

/** A search in ascending numbers, for when the answer is usually near a known index. */
public final class SortedArrays {
    private SortedArrays() {}

    /**
     * {@return the first index from {@code from} on whose number exceeds {@code limit}, or the length if none does} It
     * gallops: the stride doubles and then halves, so the time is logarithmic in the distance.
     */
    public static int firstAbove(long[] ascending, int from, long limit) {
        int stride = 1;
        for (; from + stride <= ascending.length && ascending[from + stride - 1] <= limit; stride *= 2) {
            from += stride;
        }
        for (stride /= 2; stride > 0; stride /= 2) {
            if (from + stride <= ascending.length && ascending[from + stride - 1] <= limit) {
                from += stride;
            }
        }
        return from;
    }
}
