/**
 * Solves a packing with rules through plain knapsacks. <strong>It is no part of the API.</strong>
 *
 * <p>A {@code Problem} is values, quantities and {@code Constraint}s. Each rule has a class that builds it into one {@code
 * Reduction}: {@code Unlimited}, {@code Limits}, {@code Count}, {@code ExactFit}, and for a cover {@code PlainKnapsack}.
 * No choice that meets the rules is lost on the way, so the knapsack's optimum is a bound, and if its answer meets the rules, that
 * is a best choice. If not, and for the next choice of a ranking, {@code BranchAndBound} splits the problem and reduces
 * each part.
 *
 * <p>Every answer is checked against the rules in whole numbers. So a constant that is too small, or a poor price from the {@code
 * LinearRelaxation}, costs time and never the answer.
 */
@NullMarked
package dev.archery.internal.rules;

import org.jspecify.annotations.NullMarked;
