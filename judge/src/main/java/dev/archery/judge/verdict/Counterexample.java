package dev.archery.judge.verdict;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input on which the solution failed, alone in a fresh process.
 *
 * @param got the whole numbers that it returned, or null if it returned no list of them
 * @param cause one plain sentence on what is wrong
 * @param printed the start of what it printed, which is all of it unless it {@code isCutShort}
 */
public record Counterexample(
        Fault fault,
        Contest contest,
        Outcome best,
        @Nullable List<Long> got,
        Text cause,
        String printed,
        boolean isCutShort) {}
