package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.cli.output.Output;
import dev.archery.judge.text.Scoreboard;

/** What {@code --explain} prints. */
final class Explanation {
    private Explanation() {}

    static void print(Contest contest, Attempt attempt, Output out) {
        Outcome best = attempt.best();
        Scoreboard board = new Scoreboard(contest, best.shots(), "Ryan", "Apeach");
        long largest = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            largest |= contest.value(ring) | contest.hits(ring) | board.shots(ring);
        }
        String row = ("  %" + Math.max("Apeach".length(), Long.toString(largest).length()) + "s").repeat(3) + "  %s";

        out.println(best.wins() || !attempt.isProved() ? "" : "\nRyan cannot win. This is the best that he can do:\n");
        out.println(String.format(row, "ring", "Apeach", "Ryan", "goes to"));
        for (int ring = 0; ring < contest.rings(); ring++) {
            out.println(
                    String.format(row, contest.value(ring), contest.hits(ring), board.shots(ring), board.taker(ring)));
        }
        out.println("\n" + board.totals() + ": " + result(best.margin()));
        out.println(spareArrows(contest, board) + "\n");
    }

    private static String result(long margin) {
        if (margin == 0) {
            return "a draw, which goes to Apeach.";
        }
        return margin > 0 ? "Ryan wins by " + margin + "." : "Ryan loses by " + -margin + ".";
    }

    /** Arrows are spare if they add nothing to the margin. The tie-break puts them all on the lowest ring. */
    private static String spareArrows(Contest contest, Scoreboard board) {
        int lowest = 0;
        for (int ring = 1; ring < contest.rings(); ring++) {
            lowest = contest.value(ring) <= contest.value(lowest) ? ring : lowest;
        }
        boolean taken = contest.value(lowest) > 0 && board.shots(lowest) > contest.hits(lowest);
        long spare = board.shots(lowest) - (taken ? contest.hits(lowest) + 1 : 0);
        return spare == 0
                ? "No arrows are spare."
                : spare + (spare == 1 ? " spare arrow" : " spare arrows") + " went to the lowest ring, worth "
                        + contest.value(lowest) + ".";
    }
}
