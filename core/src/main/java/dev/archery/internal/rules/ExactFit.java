package dev.archery.internal.rules;

/** An exact total: each profit gets a multiple of the item's weight, so that a choice pays for the capacity that it leaves unused. */
final class ExactFit {
    private ExactFit() {}

    /** Any choice that falls short ends at least {@code penalty} below the linear bound, if the numbers have room for that. */
    static Reduction reduce(Reduction knapsack, long penalty) {
        long[] quantities = knapsack.quantities();
        long multiple = Math.min(Reduction.maxMultiple(knapsack.profits(), knapsack.weights(), quantities), (long)
                Math.ceil(penalty + Math.max(0, -knapsack.price())));
        return new Reduction(
                Reduction.plus(knapsack.profits(), multiple, knapsack.weights(), quantities),
                knapsack.weights(),
                quantities,
                knapsack.capacity(),
                Math.addExact(knapsack.offset(), Math.multiplyExact(multiple, knapsack.capacity())),
                knapsack.price() + multiple);
    }
}
