package dev.archery.internal.rank;

/**
 * The sets that agree with a choice before some place, and differ from it there. None has a better margin than the bound,
 * or that margin with more spare arrows.
 *
 * @param isInCore whether the place is among those that are in the order of the tie-break
 */
record Part(Choice parent, int flipped, boolean isInCore, long margin, long spare) implements Comparable<Part> {
    /** The most promising comes first. Of equal bounds in the core, a later place keeps more of the parent's low rings. */
    @Override
    public int compareTo(Part other) {
        if (margin != other.margin) {
            return Long.compare(other.margin, margin);
        }
        if (spare != other.spare) {
            return Long.compare(other.spare, spare);
        }
        return isInCore != other.isInCore ? Boolean.compare(isInCore, other.isInCore) : other.flipped - flipped;
    }

    boolean couldMatch(Choice choice) {
        return margin > choice.margin() || (margin == choice.margin() && spare >= choice.spare());
    }

    /** If its best set ties with the parent, no sibling that comes after it holds a better one. */
    boolean beatsLaterSiblingsWith(Choice best) {
        return isInCore && best.margin() == parent.margin() && best.spare() == parent.spare();
    }
}
