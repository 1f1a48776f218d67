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

/** One counterexample for a person: the input, both scoreboards, what was printed, and how to try it again. */
record CounterexampleText(Locale language) {
    private static final int MOST_PRINTED_LINES = 20;

    String of(Subject subject, Counterexample found, boolean inFull) {
        Contest contest = found.contest();
        String expected = Lists.text(Lists.answer(found.best()));
        StringBuilder text = new StringBuilder(
                found.fault().label() + ": " + Display.printable(found.cause().in(language)) + "\n");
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
        Scoreboard expected = new Scoreboard(contest, best.shots(), label("ryan"), label("apeach"));
        Scoreboard returned =
                got.length == contest.rings() ? new Scoreboard(contest, got, label("ryan"), label("apeach")) : null;
        StringBuilder text = new StringBuilder("\n");
        text.append(row(
                label("ring"),
                label("apeach"),
                label(best.wins() ? "expected" : "no-win"),
                returned == null ? "" : label("returned")));
        for (int ring = 0; ring < contest.rings(); ring++) {
            String mark = returned != null && returned.shots(ring) != expected.shots(ring) ? "<" : "";
            String right = returned == null ? "" : cell(returned, ring) + mark;
            text.append(row(
                    Long.toString(contest.value(ring)),
                    Long.toString(contest.hits(ring)),
                    cell(expected, ring),
                    right));
        }
        return text.append(row("", "", expected.totals(), returned == null ? "" : returned.totals()))
                .toString();
    }

    private static String cell(Scoreboard board, int ring) {
        return Display.pad(Long.toString(board.shots(ring)), 2) + " " + Display.pad(board.taker(ring), 8);
    }

    private static String row(String ring, String hits, String expected, String returned) {
        String left = " ".repeat(6 - Display.width(ring)) + ring + " ".repeat(8 - Display.width(hits)) + hits;
        return (left + "   " + Display.pad(expected, 22) + returned).stripTrailing() + "\n";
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
