package dev.archery;

/**
 * What one strategy did for an attempt. It is there to explain a search's time, and may change with any release.
 *
 * @param steps the work that it counted through {@code Incumbent.step}
 * @param proof which of its methods gave the proof, in words for people, or an empty string
 */
public record Effort(String strategyId, long steps, boolean isFinished, String proof) {}
