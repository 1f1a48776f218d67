/**
 * Finds the best way to place Ryan's arrows against Apeach's hits.
 *
 * <pre>{@code
 * int[] answer = Archery.solution(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0});
 *
 * Contest contest = Contest.of(new long[] {50, 20, 30}, new long[] {2, 0, 1}, 4);
 * Outcome best = Strategies.load().get("auto").solve(contest);
 * }</pre>
 *
 * <p>{@link dev.archery.Contest} states the rules. Solving takes at least one {@link dev.archery.Strategy} on the
 * class path or the module path.
 */
@NullMarked
package dev.archery;

import org.jspecify.annotations.NullMarked;
