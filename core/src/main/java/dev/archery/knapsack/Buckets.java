package dev.archery.knapsack;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** Equal ranges of keys, into which items are dealt to sort them or to select among them without comparing. */
final class Buckets {
    /** Up to this many items are sorted by insertion. */
    static final int FEW = 20;

    /** What {@link #sort} needs for each item. */
    static final int BYTES_TO_SORT = 2 * (Long.BYTES + Integer.BYTES);

    private static final int MAX_BITS = 11;

    private final long min;
    private final int shift;
    private final int count;

    /** Makes about as many buckets as there are keys, but no more than stay in the cache. */
    Buckets(long min, long max, int keys) {
        int bits = Math.min(MAX_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(keys));
        this.min = min;
        shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(max - min) - bits);
        count = of(max) + 1;
    }

    int count() {
        return count;
    }

    int of(long key) {
        return (int) ((key - min) >>> shift);
    }

    /** Takes a key outside the range too. */
    int nearest(long key) {
        long bucket = (key - min) >> shift;
        // Many keys may be outside it, so signs clamp them, and not branches.
        long beyondLast = (bucket & ~(bucket >> 63)) - (count - 1);
        return count - 1 + (int) (beyondLast & beyondLast >> 63);
    }

    static int[] sort(int[] items, IntToLongFunction key) {
        long[] keys = new long[items.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = key.applyAsLong(items[i]);
        }
        return sort(items, keys);
    }

    /** Takes the key of each item, and sorts those too. */
    static int[] sort(int[] items, long[] keys) {
        int[] sorted = items.clone();
        sort(sorted, keys, 0, sorted.length);
        insert(sorted, keys, 0, sorted.length);
        return sorted;
    }

    private static void sort(int[] items, long[] keys, int from, int to) {
        if (to - from <= FEW) {
            return;
        }
        long min = keys[from];
        long max = min;
        boolean inOrder = true;
        for (int i = from + 1; i < to; i++) {
            inOrder &= keys[i] >= max;
            min = Math.min(min, keys[i]);
            max = Math.max(max, keys[i]);
        }
        if (!inOrder) {
            int start = from;
            for (int end : new Buckets(min, max, to - from).deal(items, keys, from, to)) {
                if (end - start > FEW) {
                    sort(items, keys, start, end);
                }
                start = end;
            }
        }
    }

    /** Moves a range's items to their buckets, and returns where each bucket ends. */
    private int[] deal(int[] items, long[] keys, int from, int to) {
        int[] oldItems = Arrays.copyOfRange(items, from, to);
        long[] oldKeys = Arrays.copyOfRange(keys, from, to);
        int[] next = new int[count];
        for (long key : oldKeys) {
            next[of(key)]++;
        }
        for (int bucket = 0, start = from; bucket < count; bucket++) {
            int size = next[bucket];
            next[bucket] = start;
            start += size;
        }
        for (int i = 0; i < oldKeys.length; i++) {
            int index = next[of(oldKeys[i])]++;
            items[index] = oldItems[i];
            keys[index] = oldKeys[i];
        }
        return next;
    }

    private static void insert(int[] items, long[] keys, int from, int to) {
        for (int next = from + 1; next < to; next++) {
            int item = items[next];
            long key = keys[next];
            int index = next;
            for (; index > from && keys[index - 1] > key; index--) {
                items[index] = items[index - 1];
                keys[index] = keys[index - 1];
            }
            items[index] = item;
            keys[index] = key;
        }
    }
}
