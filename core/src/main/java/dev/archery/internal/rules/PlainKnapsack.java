package dev.archery.internal.rules;

/**
 * A {@link Reduction} without negative weights, as the strategies take it. A cover and a credit note have such weights: every copy
 * of the item is taken, and the knapsack chooses those to give back.
 */
public final class PlainKnapsack {
    public final long[] profits;
    public final long[] weights;
    public final long[] quantities;

    /** It is negative if nothing fits. */
    public final long capacity;

    private final Reduction signed;
    private final int listed;
    private final long offset;

    /** The problem's items are the first {@code listed}. */
    PlainKnapsack(Reduction signed, int listed) {
        this.signed = signed;
        this.listed = listed;
        int size = signed.profits().length;
        profits = new long[size];
        weights = new long[size];
        quantities = new long[size];
        long takenProfit = 0;
        long takenWeight = 0;
        long allWeight = 0;
        for (int item = 0; item < size; item++) {
            long copies = signed.quantities()[item];
            // An item without a copy becomes one without a profit, since a list of single items is solved faster.
            long sign = copies == 0 ? 0 : signed.weights()[item] < 0 ? -1 : 1;
            profits[item] = sign * signed.profits()[item];
            weights[item] = sign * signed.weights()[item];
            quantities[item] = Math.max(1, copies);
            takenProfit -= sign < 0 ? copies * profits[item] : 0;
            takenWeight -= sign < 0 ? copies * weights[item] : 0;
            allWeight += copies * weights[item];
        }
        capacity = Math.min(signed.capacity() - takenWeight, allWeight);
        offset = signed.offset() - takenProfit;
    }

    /** Turns the counts of an answer into those of the problem. */
    long[] counts(long[] answer) {
        long[] counts = new long[listed];
        for (int item = 0; item < listed; item++) {
            counts[item] = signed.weights()[item] < 0 ? signed.quantities()[item] - answer[item] : answer[item];
        }
        return counts;
    }

    /** Turns a bound on the knapsack's profit into one on the problem's value. */
    long bound(long profit) {
        return profit - offset;
    }
}
