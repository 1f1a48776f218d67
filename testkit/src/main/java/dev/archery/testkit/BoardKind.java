package dev.archery.testkit;

/** The kinds of seeded board. All but {@link #MID_SIZED} have 1 to 12 rings. Later releases may add kinds. */
public enum BoardKind {
    /** Small values in no order, and as many arrows as Apeach. */
    UNSORTED,
    /** So few different values and hit counts that most contests go to the tie-break. */
    TIED,
    /** About half of the rings are worth nothing. */
    ZERO_VALUED,
    /** Values near the limit of 10<sup>12</sup> that differ only in their last digits. */
    HUGE_VALUED,
    /** Values and hit counts both near the limit, so that their products pass 64 bits. */
    HUGE_HITS,
    /** Every ring gains the same, or nearly the same, for each arrow. */
    EQUAL_RATIOS,
    /** Ryan has fewer arrows than Apeach, or none. */
    FEWER_ARROWS,
    /** Ryan has more arrows than Apeach, up to the limit of 10<sup>18</sup>. */
    MORE_ARROWS,
    /** 13 to 24 rings, with up to 30 hits each. */
    MID_SIZED,
    /** Values that are small multiples of one large number, so that different sets of rings tie at every size. */
    HUGE_TIED
}
