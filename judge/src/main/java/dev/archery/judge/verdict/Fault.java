package dev.archery.judge.verdict;

import java.util.Locale;

/** The ways to be wrong. An answer has the first that fits. */
public enum Fault {
    TIMEOUT,
    CRASH,
    EXCEPTION,
    SHAPE,
    MISSED_WIN,
    ARROW_COUNT,
    FALSE_WIN,
    MARGIN,
    TIE_BREAK;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
