package dev.archery.judge.hints;

import dev.archery.Contest;

/** When a solution answers {@code [-1]}. */
enum NoWin {
    WITHOUT_A_WIN(Mistake.NONE),
    WITHOUT_A_DRAW(Mistake.DRAW_COUNTS_AS_WIN),
    /** It returns its best placement, even if that loses. */
    NEVER(Mistake.NO_MINUS_ONE),
    /** It returns its list as it began, empty or all 0 or -1, or fails on that. */
    BLANK_INSTEAD(Mistake.NO_MINUS_ONE),
    /** The puzzle's only example with one arrow has that answer. */
    ALSO_FOR_ONE_ARROW(Mistake.GIVES_UP_ON_ONE_ARROW);

    final Mistake mistake;

    NoWin(Mistake mistake) {
        this.mistake = mistake;
    }

    boolean takesForAWin(Contest input, long score) {
        return switch (this) {
            case WITHOUT_A_WIN, BLANK_INSTEAD -> score > 0;
            case WITHOUT_A_DRAW -> score >= 0;
            case NEVER -> true;
            case ALSO_FOR_ONE_ARROW -> score > 0 && input.arrows() > 1;
        };
    }

    boolean isGivenBy(ReturnedAnswer answer) {
        return this == BLANK_INSTEAD ? answer.isBlank() : answer.is(new int[] {-1});
    }
}
