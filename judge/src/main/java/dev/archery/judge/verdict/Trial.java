package dev.archery.judge.verdict;

/**
 * One input, run alone with fresh state.
 *
 * @param printed the start of what the solution printed, which is all of it unless it {@code isCutShort}
 * @param started false if it failed before the solution was called, which may be the fault of the tools
 */
public record Trial(Reply reply, String printed, boolean isCutShort, boolean started) {}
