package dev.archery.cli.output;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.Counterexample;
import dev.archery.judge.Verdict;
import java.util.List;
import java.util.Locale;

/** What {@code check} prints for a person. */
public final class VerdictText {
    private static final int MOST_PRINTED_LINES = 20;

    private VerdictText() {}

    public static void print(Verdict verdict, boolean interrupted, Output out) {
        verdict.counterexamples().forEach(found -> print(found, out));
        String tried = String.format(Locale.ROOT, "%,d of %,d inputs", verdict.tried(), verdict.total());
        String ending = interrupted ? " before the interrupt." : ".";
        if (verdict.isWrong()) {
            out.println("wrong: tried " + tried + ending);
        } else if (verdict.isProved()) {
            out.println(String.format(Locale.ROOT, "proved: right on all %,d inputs.", verdict.total()));
        } else {
            out.println("no-counterexample: right on the " + tried + " tried" + ending + " --all tries every one.");
        }
    }

    private static void print(Counterexample found, Output out) {
        Contest contest = found.contest();
        String info = Lists.text(Lists.info(contest));
        String expected = Lists.text(Lists.answer(found.best()));
        out.println(found.fault().label() + ": " + Terminal.printable(found.cause()));
        out.println("  input     n = " + contest.arrows() + ", info = " + info);
        out.println("  expected  " + expected);
        if (found.got() != null) {
            long[] got = found.got().stream().mapToLong(Long::longValue).toArray();
            out.println("  returned  " + Lists.text(got));
            scoreboards(contest, found.best(), got, out);
        }
        printed(found.printed().lines().toList(), out);
        out.println("\n  For the site's test-case form (n, info, return):");
        out.println("  " + contest.arrows() + ", " + info + ", " + expected + "\n");
    }

    /** The returned side stays empty unless it has a count for each ring. */
    private static void scoreboards(Contest contest, Outcome best, long[] got, Output out) {
        Scoreboard expected = new Scoreboard(contest, best.shots());
        Scoreboard returned = got.length == contest.rings() ? new Scoreboard(contest, got) : null;
        out.println("");
        row("ring", "Apeach", best.wins() ? "expected" : "best, but no win", returned == null ? "" : "returned", out);
        for (int ring = 0; ring < contest.rings(); ring++) {
            String mark = returned != null && returned.shots(ring) != expected.shots(ring) ? "<" : "";
            String right = returned == null ? "" : cell(returned, ring) + mark;
            row(contest.value(ring), contest.hits(ring), cell(expected, ring), right, out);
        }
        row("", "", expected.totals(), returned == null ? "" : returned.totals(), out);
    }

    private static String cell(Scoreboard board, int ring) {
        return String.format(Locale.ROOT, "%-2d %-8s", board.shots(ring), board.taker(ring));
    }

    private static void row(Object ring, Object hits, String expected, String returned, Output out) {
        out.println(String.format("  %4s  %6s   %-22s%s", ring, hits, expected, returned)
                .stripTrailing());
    }

    private static void printed(List<String> lines, Output out) {
        if (!lines.isEmpty()) {
            out.println("\n  It printed:");
            lines.stream()
                    .limit(MOST_PRINTED_LINES)
                    .forEach(line -> out.println("  | " + Terminal.printable(line.replace("\t", "    "))));
        }
        if (lines.size() > MOST_PRINTED_LINES) {
            out.println("  | ...");
        }
    }
}
