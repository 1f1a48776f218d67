/**
 * The three ideas behind the strategies, each in its plainest form and with the puzzle's own signature. They share no code,
 * so that each can be read alone. {@code docs/plain-to-tuned.md} walks from each to its strategy.
 */
@NullMarked
package dev.archery.benchmarks.plain;

import org.jspecify.annotations.NullMarked;
