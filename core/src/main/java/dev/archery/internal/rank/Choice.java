package dev.archery.internal.rank;

import java.util.BitSet;

/**
 * The best set of rings in a part, which is all the sets that agree with it before some place.
 *
 * @param taken a bit for each place in the {@link Branching}; never changed
 * @param firstFree the first place in which the part's sets may differ
 * @param spare the arrows on the lowest ring
 */
record Choice(BitSet taken, int firstFree, long margin, long spare) {}
