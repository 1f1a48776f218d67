package dev.archery.judge.hints;

/**
 * A placement that a solution could return.
 *
 * @param searched as the search has it, before any spare arrows are placed
 * @param placed as it would be returned
 */
@SuppressWarnings("ArrayRecordComponent") // They are never changed or compared as a whole.
record Candidate(int[] searched, int[] placed) {}
