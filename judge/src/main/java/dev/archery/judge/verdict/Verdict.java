package dev.archery.judge.verdict;

import dev.archery.Contest;
import dev.archery.judge.hints.Hint;
import dev.archery.judge.text.Note;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a solution.
 *
 * @param tool the compiler or interpreter with its version, or nothing for a command
 * @param seconds how long it took to try those inputs
 * @param counterexamples one for each fault found, smallest first
 * @param unconfirmed how many failures did not happen again alone
 * @param isExplained whether all of those were due to reusing a process
 * @param unfinished what had been running longest when the check was stopped
 * @param printed all that the solution printed, if this {@code isSingleCase}
 */
public record Verdict(
        String tool,
        int tried,
        int total,
        double seconds,
        List<Counterexample> counterexamples,
        int unconfirmed,
        boolean isExplained,
        @Nullable Call slowest,
        @Nullable Unfinished unfinished,
        List<Note> notes,
        List<Hint> hints,
        boolean isSingleCase,
        String printed) {
    /** An input, and how long the solution took to answer it. */
    public record Call(Contest contest, double seconds) {}

    public boolean isWrong() {
        return !counterexamples.isEmpty();
    }

    public boolean isProved() {
        return !isWrong() && tried == total && isExplained;
    }

    /** Returns whether the check was stopped in a call that looks endless, as it had run far longer than any other. */
    public boolean isStalled() {
        return unfinished != null && unfinished.seconds() >= 1 + (slowest == null ? 0 : 2 * slowest.seconds());
    }

    /** Returns whether the file compiled only with imports that were added here, so that it fails as it stands. */
    public boolean lacksImports() {
        return notes.stream().anyMatch(note -> note.kind().equals("missing-import"));
    }

    public String label() {
        return isWrong() ? "wrong" : isProved() ? "proved" : "no-counterexample";
    }
}
