package dev.archery.cli.check;

import dev.archery.cli.output.Output;
import dev.archery.judge.report.Checked;
import dev.archery.judge.report.JunitReport;
import dev.archery.judge.report.Subject;
import dev.archery.judge.report.Summary;
import dev.archery.judge.report.VerdictJson;
import dev.archery.judge.report.VerdictText;
import dev.archery.judge.verdict.Counterexample;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Prints what {@code check} has found, in one style and one language. */
final class CheckReport {
    enum Style {
        TEXT,
        JSON,
        MARKDOWN,
        JUNIT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Style style;
    private final Locale language;
    private final Output out;
    private final VerdictText text;
    private final List<Counterexample> shown = new ArrayList<>();

    CheckReport(Style style, Locale language, Output out) {
        this.style = style;
        this.language = language;
        this.out = out;
        text = new VerdictText(language);
    }

    /** A person gets each fault as soon as it is known. The other styles are read when they are complete. */
    void early(Subject subject, Counterexample found) {
        if (style == Style.TEXT) {
            shown.add(found);
            out.print(text.of(subject, found));
            out.flush();
        }
    }

    /** Such a report is a document, and is written even without a row. */
    boolean isXml() {
        return style == Style.JUNIT;
    }

    /** In text, an error is left to standard error. */
    void one(Checked row, boolean interrupted) {
        if (style != Style.TEXT) {
            several(List.of(row), 0, interrupted);
        } else if (row instanceof Checked.Judged) {
            out.print(text.of(row, shown, interrupted));
        }
    }

    void several(List<Checked> rows, int unrelated, boolean interrupted) {
        Function<Checked, String> details = row -> text.of(row, List.of(), interrupted);
        Summary summary = new Summary(rows, unrelated, language);
        switch (style) {
            case TEXT -> out.print(summary.asText(details));
            case MARKDOWN -> out.print(summary.asMarkdown(details));
            case JUNIT -> out.print(new JunitReport(language, details).of(rows));
            case JSON -> rows.forEach(row -> out.print(VerdictJson.of(row)));
        }
    }
}
