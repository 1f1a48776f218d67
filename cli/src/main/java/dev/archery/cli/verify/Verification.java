package dev.archery.cli.verify;

import dev.archery.Strategy;
import dev.archery.cli.shared.Exit;
import dev.archery.testkit.Report;
import dev.archery.testkit.Suite;
import java.util.List;

/** What the tests found of one strategy, up to its first fault. */
record Verification(Strategy strategy, boolean isOfNamedBoards, List<Result> results) {
    record Result(Suite.Test test, Report report) {}

    enum Verdict {
        RIGHT("right", Exit.DONE),
        VALID("valid", Exit.DONE),
        WRONG("WRONG", Exit.WRONG),
        NO_ANSWER("NO ANSWER", Exit.GAVE_UP),
        NOT_CHECKED("NOT CHECKED", Exit.GAVE_UP);

        final String label;
        final int status;

        Verdict(String label, int status) {
            this.label = label;
            this.status = status;
        }
    }

    Report total() {
        return results.stream().map(Result::report).reduce(Report.NONE, Report::plus);
    }

    Report total(Suite.Subject subject) {
        return results.stream()
                .filter(result -> result.test.subject() == subject)
                .map(Result::report)
                .reduce(Report.NONE, Report::plus);
    }

    /** A family's board may be so easy that the strategy is never called, so it counts only if the user has named it. */
    int largestInFull(Suite.Subject subject) {
        return results.stream()
                .filter(result -> result.test.subject() == subject)
                .filter(result -> isOfNamedBoards || result.test.group() != Suite.Group.FAMILIES)
                .mapToInt(result -> result.report.largestInFull())
                .max()
                .orElse(0);
    }

    Verdict verdict() {
        Report total = total();
        if (total.fault().isPresent()) {
            return total.isTimeout() ? Verdict.NO_ANSWER : Verdict.WRONG;
        }
        boolean isChecked = isOfNamedBoards
                ? results.stream().allMatch(result -> result.report.compared() > 0)
                : results.stream().anyMatch(result -> result.test.showsASearch(result.report));
        if (!isChecked) {
            return Verdict.NOT_CHECKED;
        }
        return strategy.isExact() ? Verdict.RIGHT : Verdict.VALID;
    }
}
