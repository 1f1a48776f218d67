/**
 * Tests a strategy by comparing its outcomes with a {@link dev.archery.testkit.Reference}'s.
 *
 * <p>With JUnit, implement {@link dev.archery.testkit.StrictContract}. Without it:
 *
 * <pre>{@code
 * Report report = Differential.compare(strategy, Contests.seeded(BoardKind.TIED, 42, 1_000));
 * report.disagreement().ifPresent(System.out::println);
 * }</pre>
 */
@NullMarked
package dev.archery.testkit;

import org.jspecify.annotations.NullMarked;
