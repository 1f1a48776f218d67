package dev.archery.judge.hints;

import java.util.Locale;

/** The mistakes that a hint can name. Of those that would give the same answers, the more common comes first. */
enum Mistake {
    NONE,
    NO_LIST_RETURNED,
    SAME_ANSWER,
    GREEDY,
    ONLY_N_RINGS,
    EMPTY_RING_SCORES,
    OWN_TOTAL_ONLY,
    DRAW_COUNTS_AS_WIN,
    NO_MINUS_ONE,
    GIVES_UP_ON_ONE_ARROW,
    CAPPED_ZERO_RING,
    EXACT_SUMS_ONLY,
    ZERO_RING_OVERWRITTEN,
    SPARE_ARROWS_LOST,
    RING_TAKEN_TWICE,
    TIES_BEFORE_SPARE_ARROWS,
    FIRST_OR_LAST_TIE,
    COMPARISON_DOES_NOT_STOP,
    COMPARISON_FROM_THE_WRONG_END,
    COMPARISON_REVERSED,
    LOWEST_RING_ONLY,
    WEIGHTED_SUM,
    OTHER_TIE_RULE;

    boolean isOnTies() {
        return compareTo(TIES_BEFORE_SPARE_ARROWS) >= 0;
    }

    /** One wrong answer could be nearly anything. But just two inputs have no win, and some tie rules fail on just one. */
    boolean showsInOneAnswer() {
        return this == DRAW_COUNTS_AS_WIN || this == NO_MINUS_ONE || (isOnTies() && this != OTHER_TIE_RULE);
    }

    String kind() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
