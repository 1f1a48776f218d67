package dev.archery.judge.report;

import dev.archery.judge.text.Display;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Unfinished;
import dev.archery.judge.verdict.Verdict;
import dev.archery.testkit.Reference;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What {@code check} prints of one file for a person: its faults, then hints and notes, and last the verdict. */
public record VerdictText(Locale language) {
    public String of(Subject subject, Counterexample found) {
        return new CounterexampleText(language).of(subject, found, false);
    }

    /** Of a fault that has been shown already, only a smaller input is news. */
    public String of(Checked row, List<Counterexample> shown, boolean interrupted) {
        if (row instanceof Checked.Skipped skipped) {
            return say("label.skipped") + ": " + skipped.reason().in(language) + "\n";
        }
        if (!(row instanceof Checked.Judged judged)) {
            return (say("label.error") + ": " + ((Checked.Unusable) row).error().in(language))
                    .lines()
                    .map(line -> Display.printable(line.replace("\t", "    ")) + "\n")
                    .collect(Collectors.joining());
        }
        Verdict verdict = judged.verdict();
        CounterexampleText examples = new CounterexampleText(language);
        StringBuilder text = new StringBuilder();
        for (Counterexample found : verdict.counterexamples()) {
            if (shown.stream()
                    .noneMatch(early -> early.fault() == found.fault()
                            && early.contest().arrows() == found.contest().arrows())) {
                boolean isKnown = shown.stream().anyMatch(early -> early.fault() == found.fault());
                text.append(isKnown ? say("label.smaller") + "\n" : "")
                        .append(examples.of(row.subject(), found, verdict.isSingleCase()));
            }
        }
        if (verdict.isSingleCase() && !verdict.isWrong()) {
            text.append(examples.printed(verdict.printed(), false, true).replaceFirst("^\n", ""));
        }
        verdict.hints()
                .forEach(hint ->
                        text.append(say("label.hint") + ": " + hint.text().in(language) + "\n"));
        verdict.notes()
                .forEach(note -> text.append(
                        say("label.note") + ": " + Display.printable(note.text().in(language)) + "\n"));
        Verdict.Call slowest = verdict.slowest();
        text.append(verdict.tool().isEmpty() ? "" : say("label.tool", verdict.tool()) + "\n");
        text.append(
                slowest == null
                        ? ""
                        : say("label.slowest", time(slowest.seconds()), Lists.asTyped(slowest.contest())) + "\n");
        Text when = interrupted ? Text.of("verdict.interrupted") : Text.of("verbatim", "");
        text.append(
                        row.isError()
                                ? say("verdict.with-imports", verdict.tried(), verdict.total())
                                : conclusion(verdict, when))
                .append('\n');
        Unfinished unfinished = verdict.unfinished();
        if (unfinished != null && verdict.isStalled()) {
            text.append(say("verdict.stalled", unfinished.text()) + "\n");
        }
        return text.append(row.isError() ? say("label.error") + ": " + say("error.lacks-imports") + "\n" : "")
                .toString();
    }

    private String conclusion(Verdict verdict, Text when) {
        Verdict.Call only = verdict.slowest();
        if (verdict.isProved()) {
            return say("verdict.proved", verdict.total());
        } else if (verdict.isWrong()) {
            return say("verdict.wrong", verdict.tried(), verdict.total(), when);
        } else if (!verdict.isExplained()) {
            return say("verdict.unconfirmed", verdict.tried(), verdict.total(), when);
        } else if (verdict.isStalled()) {
            return say("verdict.stopped", verdict.tried(), verdict.total(), when);
        } else if (verdict.isSingleCase() && only != null) {
            return say("verdict.case", Lists.text(Lists.answer(Reference.plain().solve(only.contest()))));
        }
        long hours = Math.round(verdict.seconds() / Math.max(1, verdict.tried()) * verdict.total() / 3_600);
        return say("verdict.open", verdict.tried(), verdict.total(), when) + " "
                + say(hours < 2 ? "advice.all" : "advice.hours", hours);
    }

    static String time(double seconds) {
        return seconds >= 1
                ? String.format(Locale.ROOT, "%.1f s", seconds)
                : String.format(Locale.ROOT, seconds >= 0.01 ? "%.0f ms" : "%.2f ms", seconds * 1_000);
    }

    private String say(String key, Object... arguments) {
        return Text.of(key, arguments).in(language);
    }
}
