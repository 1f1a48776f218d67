/**
 * Names the mistakes behind a pattern of wrong answers. A solution is modelled as a few independent choices: its {@code
 * Search}, its {@code Scoring}, what it does with the {@code Spare} arrows, and the {@code Order} and the rule for {@code
 * Ties}. {@code Answers} runs the models, and names what all that fit have in common. It is no API.
 */
@NullMarked
package dev.archery.judge.hints;

import org.jspecify.annotations.NullMarked;
