/**
 * Names the mistakes behind a pattern of wrong answers. A solution is modelled as a few independent choices: its {@code
 * Searching}, its {@code Scoring}, what it does with the {@code Spare} arrows, the {@code Order} and the rule for {@code
 * Ties}, and when it sees {@code NoWin}. {@code Fits} runs the models on the {@code Answers}, and an {@code
 * Explanation} names their mistakes. It is no API.
 */
@NullMarked
package dev.archery.judge.hints;

import org.jspecify.annotations.NullMarked;
