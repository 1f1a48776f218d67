package dev.archery.judge.verdict;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.text.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An input on which the solution failed, alone in a fresh process.
 *
 * @param got the whole numbers that it returned, or null if it returned no list of them
 * @param cause one plain sentence on what is wrong
 * @param line where in the user's file it failed, or 0
 * @param printed the start of what it printed, which is all of it unless it {@code isCutShort}
 */
public record Counterexample(
        Fault fault,
        Contest contest,
        Outcome best,
        @Nullable List<Long> got,
        Text cause,
        int line,
        String printed,
        boolean isCutShort) {
    /** Returns whether a reply to the same input has the same fault, and the same numbers. */
    public boolean isRepeatedBy(Reply reply) {
        Diagnosis diagnosis = Diagnosis.of(contest, best, reply);
        return diagnosis != null
                && diagnosis.fault() == fault
                && Objects.equals(got, reply instanceof Reply.Numbers list ? list.numbers() : null);
    }
}
