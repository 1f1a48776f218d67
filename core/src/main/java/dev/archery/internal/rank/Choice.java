package dev.archery.internal.rank;

import dev.archery.knapsack.ItemSet;

/** The best set of a part, which is all the sets that agree with it before {@code firstFree} in the {@link Branching}. */
record Choice(ItemSet set, int firstFree) {}
