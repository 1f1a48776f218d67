package dev.archery.judge.report;

import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Verdict;

/** What came of one solution. */
public sealed interface Checked {
    Subject subject();

    record Judged(Subject subject, Verdict verdict) implements Checked {}

    /** It was to be run, and could not be. */
    record Unusable(Subject subject, Text error) implements Checked {}

    /** It looks like a solution, but was not meant to be run. */
    record Skipped(Subject subject, Text reason) implements Checked {}

    default boolean isWrong() {
        return this instanceof Judged judged && judged.verdict.isWrong();
    }

    /** Returns whether it is not known to be wrong, but cannot be run as it stands. */
    default boolean isError() {
        return this instanceof Judged judged ? !isWrong() && judged.verdict.lacksImports() : this instanceof Unusable;
    }

    /** Returns the word for it in a table. */
    default String label() {
        return isError() ? "error" : this instanceof Judged judged ? judged.verdict.label() : "skipped";
    }
}
