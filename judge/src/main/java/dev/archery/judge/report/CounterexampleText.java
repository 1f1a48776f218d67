package dev.archery.judge.report;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.text.Display;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Scoreboard;
import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Counterexample;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** One counterexample for a person: the input, both scoreboards, what was printed, and how to try it again. */
record CounterexampleText(Locale language) {
    private static final int MOST_PRINTED_LINES = 20;

    String of(Subject subject, Counterexample found, boolean inFull) {
        Contest contest = found.contest();
        String expected = Lists.text(Lists.answer(found.best()));
        StringBuilder text = new StringBuilder(Text.of("name." + found.fault().label())
                        .in(language) + ": " + Display.printable(found.cause().in(language)) + "\n");
        text.append(labelled("input", "n = " + contest.arrows() + ", info = " + Lists.text(Lists.info(contest))));
        text.append(labelled("expected", expected));
        if (found.got() != null) {
            long[] got = found.got().stream().mapToLong(Long::longValue).toArray();
            text.append(labelled("returned", Lists.text(got))).append(scoreboards(contest, found.best(), got));
        }
        text.append(printed(found.printed(), found.isCutShort(), inFull));
        String input = Lists.asTyped(contest);
        text.append("\n  " + label("site-form") + "\n  " + input + ", " + expected + "\n");
        String rerun = subject.rerun().apply(input);
        return text.append("  " + label("rerun") + "\n  " + Display.printable(rerun) + "\n\n")
                .toString();
    }

    private String labelled(String label, String value) {
        return "  " + Display.pad(label(label), 10) + value + "\n";
    }

    /** The returned side stays empty unless it has a count for each ring. */
    private String scoreboards(Contest contest, Outcome best, long[] got) {
        StringJoiner table = new StringJoiner("\n", "\n", "\n");
        new Scoreboard(contest, best, language)
                .beside(
                        got.length == contest.rings() ? Scoreboard.ofAnyCounts(contest, got, language) : null,
                        Text.of(best.wins() ? "label.expected" : "label.no-win"),
                        Text.of("label.returned"),
                        table::add);
        return table.toString();
    }

    String printed(String output, boolean isCutShort, boolean inFull) {
        List<String> lines = output.lines().toList();
        if (lines.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder("\n  " + label("printed") + "\n");
        lines.stream()
                .limit(inFull ? lines.size() : MOST_PRINTED_LINES)
                .forEach(line -> text.append("  | ")
                        .append(Display.printable(line.replace("\t", "    ")))
                        .append('\n'));
        boolean hasMore = !inFull && (isCutShort || lines.size() > MOST_PRINTED_LINES);
        return text.append(hasMore ? "  " + label("cut-short") + "\n" : "").toString();
    }

    private String label(String key) {
        return Text.of("label." + key).in(language);
    }
}
