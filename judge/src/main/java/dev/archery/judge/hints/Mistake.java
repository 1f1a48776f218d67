package dev.archery.judge.hints;

import java.util.Locale;

/** The mistakes that a hint can name. Of those that would give the same answers, the more common comes first. */
enum Mistake {
    NONE,
    GREEDY,
    ONLY_N_RINGS,
    RING_TAKEN_TWICE,
    EMPTY_RING_SCORES,
    OWN_TOTAL_ONLY,
    DRAW_COUNTS_AS_WIN,
    CAPPED_ZERO_RING,
    EXACT_SUMS_ONLY,
    SPARE_ARROWS_LOST,
    ZERO_RING_OVERWRITTEN,
    TIES_BEFORE_SPARE_ARROWS,
    FIRST_OR_LAST_TIE,
    COMPARISON_DOES_NOT_STOP,
    COMPARISON_FROM_THE_WRONG_END,
    LOWEST_RING_ONLY,
    WEIGHTED_SUM,
    OTHER_TIE_RULE;

    boolean isOnTies() {
        return compareTo(TIES_BEFORE_SPARE_ARROWS) >= 0;
    }

    /** One wrong answer could be nearly anything. But a draw, or the best margin with the wrong rings, speaks for itself. */
    boolean showsInOneAnswer() {
        return this == DRAW_COUNTS_AS_WIN || isOnTies();
    }

    String kind() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
