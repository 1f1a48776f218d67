package dev.archery.cli.verify;

import dev.archery.Strategy;
import dev.archery.cli.shared.Exit;
import dev.archery.testkit.Report;
import dev.archery.testkit.Suite;
import java.util.List;

/** What the tests found of one strategy, up to its first fault. */
record Verification(Strategy strategy, List<Result> results) {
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

    Verdict verdict() {
        Report total = total();
        if (total.fault().isPresent()) {
            return total.isTimeout() ? Verdict.NO_ANSWER : Verdict.WRONG;
        }
        if (total.compared() == 0) {
            return Verdict.NOT_CHECKED;
        }
        return strategy.isExact() ? Verdict.RIGHT : Verdict.VALID;
    }
}
