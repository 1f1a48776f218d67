package dev.archery.cli.verify;

import dev.archery.judge.text.Display;
import dev.archery.testkit.Report;
import dev.archery.testkit.Suite.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The tables that {@code verify} prints. */
final class VerifyReport {
    private VerifyReport() {}

    /** Returns a row for each strategy, and what the rows leave unsaid. */
    static String summary(List<Verification> all, boolean hasDetails) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "strategy",
                "verdict",
                "contests",
                "in full up to",
                "packings",
                "in full up to",
                "refused",
                "unfinished"));
        StringBuilder notes = new StringBuilder();
        for (Verification one : all) {
            Report contests = one.total(Subject.CONTESTS);
            Report packings = one.total(Subject.PACKINGS);
            rows.add(List.of(
                    one.strategy().id(),
                    one.verdict().label,
                    number(contests.compared()),
                    size(one.largestInFull(Subject.CONTESTS), "ring"),
                    number(packings.compared()),
                    size(one.largestInFull(Subject.PACKINGS), "item"),
                    number(one.total().refused()),
                    number(one.total().unfinished().size())));
            notes.append(one.total().fault().isPresent() ? "" : notes(one));
        }
        Report total = all.stream().map(Verification::total).reduce(Report.NONE, Report::plus);
        if (total.withoutReference() > 0) {
            notes.append("Checked only in part, being too large for the reference: " + number(total.withoutReference())
                    + ".\n");
        }
        if (!total.unfinished().isEmpty()) {
            notes.append("An unfinished board ran out of memory or of --board-time, and was not checked.")
                    .append(hasDetails ? "\n" : " --details names them.\n");
        }
        return Display.table(rows) + (notes.isEmpty() ? "" : "\n" + notes);
    }

    private static String notes(Verification one) {
        StringBuilder notes = new StringBuilder();
        String id = one.strategy().id();
        for (Subject subject : Subject.values()) {
            Report total = one.total(subject);
            if (total.shortfall().answers() > 0) {
                String problems = subject.name().toLowerCase(Locale.ROOT);
                notes.append(id + " is a heuristic. On " + problems + ", " + total.shortfall() + ".\n");
            }
        }
        for (Verification.Result result : one.results()) {
            result.report()
                    .unchecked()
                    .forEach(why -> notes.append(
                            id + " was not tested for '" + result.test().name() + "': " + why + ".\n"));
        }
        return notes.toString();
    }

    /** Returns a row for each test. */
    static String details(Verification one) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(one.strategy().id(), "in full", "up to", "in part", "refused", "remark"));
        for (Verification.Result result : one.results()) {
            Report report = result.report();
            Subject subject = result.test().subject();
            rows.add(
                    subject == Subject.CONDUCT
                            ? List.of("  " + result.test().name(), "", "", "", "", remark(report, "passed"))
                            : List.of(
                                    "  " + result.test().name(),
                                    number(report.compared() - report.withoutReference()),
                                    size(report.largestInFull(), subject == Subject.CONTESTS ? "ring" : "item"),
                                    number(report.withoutReference()),
                                    number(report.refused()),
                                    remark(report, "")));
        }
        return Display.table(rows);
    }

    private static String remark(Report report, String ifNone) {
        if (report.fault().isPresent()) {
            return "FAILED";
        } else if (!report.unfinished().isEmpty()) {
            return "unfinished: " + String.join(", ", report.unfinished());
        } else if (!report.unchecked().isEmpty()) {
            return "not checked";
        }
        return report.shortfall().answers() > 0 ? report.shortfall().toString() : ifNone;
    }

    private static String size(int size, String noun) {
        return size == 0 ? "-" : number(size) + " " + noun + (size == 1 ? "" : "s");
    }

    private static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
