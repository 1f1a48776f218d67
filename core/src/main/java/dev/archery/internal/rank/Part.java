package dev.archery.internal.rank;

import dev.archery.knapsack.ItemSet;

/**
 * The sets that agree with a parent before some position, and differ from it there. None gains more than {@code gain}, or
 * as much for less than {@code cost}.
 *
 * @param isInCore whether the position is among those that are in the order of the tie-break
 */
record Part(ItemSet parent, int flipped, boolean isInCore, long gain, long cost) implements Comparable<Part> {
    /** The most promising comes first. Of equal bounds in the core, a later position keeps more of the parent's small ranks. */
    @Override
    public int compareTo(Part other) {
        if (gain != other.gain || cost != other.cost) {
            return gain != other.gain ? Long.compare(other.gain, gain) : Long.compare(cost, other.cost);
        }
        return isInCore != other.isInCore ? Boolean.compare(isInCore, other.isInCore) : other.flipped - flipped;
    }

    boolean couldMatch(ItemSet set) {
        return gain > set.gain() || (gain == set.gain() && cost <= set.cost());
    }

    /** If its best set ties with the parent, no sibling that comes after it holds a better one. */
    boolean beatsLaterSiblingsWith(ItemSet best) {
        return isInCore && best.gain() == parent.gain() && best.cost() == parent.cost();
    }
}
