package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Tabulates the best margin that each budget of arrows can make on the rings from each one up. Then it does as the
 * tie-break says: from the lowest ring up, it places as many arrows as still leave that margin within reach.
 */
final class PlainReference implements Strategy {
    private static final long MOST_ENTRIES = 20_000_000;

    @Override
    public String id() {
        return "plain-reference";
    }

    @Override
    public Outcome solve(Contest contest) {
        LiteralRules.checkInterrupt();
        long[] budgets = budgets(contest);
        int[] rings = LiteralRules.lowestFirst(contest);
        long[][] best = new long[rings.length + 1][budgets.length];
        for (int i = rings.length - 1; i >= 0; i--) {
            long toWin = contest.hits(rings[i]) + 1;
            long lost = LiteralRules.margin(contest, rings[i], 0);
            long won = LiteralRules.margin(contest, rings[i], toWin);
            long[] above = best[i + 1];
            long[] row = best[i];
            for (int budget = 0; budget < budgets.length; budget++) {
                row[budget] = lost + above[budget];
                if (budgets[budget] >= toWin) {
                    row[budget] = Math.max(row[budget], won + above[largestWithin(budgets, budgets[budget] - toWin)]);
                }
            }
        }

        long[] shots = new long[rings.length];
        long arrows = contest.arrows();
        for (int i = 0; i < rings.length; i++) {
            long target = best[i][largestWithin(budgets, arrows)];
            int kept = 0;
            while (LiteralRules.margin(contest, rings[i], arrows - budgets[kept]) + best[i + 1][kept] < target) {
                kept++;
            }
            shots[rings[i]] = arrows - budgets[kept];
            arrows = budgets[kept];
        }
        return contest.score(shots);
    }

    /** Returns every number of arrows, or where those are many, the numbers at which some set of rings is just won. */
    private static long[] budgets(Contest contest) {
        long most = MOST_ENTRIES / contest.rings();
        if (contest.arrows() < Math.min(most, 1L << Math.min(contest.rings(), 30))) {
            long[] all = new long[(int) contest.arrows() + 1];
            Arrays.setAll(all, arrows -> arrows);
            return all;
        }
        long[] budgets = {0};
        for (int ring = 0; ring < contest.rings(); ring++) {
            long toWin = contest.hits(ring) + 1;
            budgets = Arrays.stream(budgets)
                    .flatMap(budget -> LongStream.of(budget, budget + toWin))
                    .filter(budget -> budget <= contest.arrows())
                    .sorted()
                    .distinct()
                    .toArray();
            if (budgets.length > most) {
                throw new GaveUpException(
                        GaveUpException.Reason.REFUSED, "the board is too large for the plain reference");
            }
        }
        return budgets;
    }

    private static int largestWithin(long[] budgets, long arrows) {
        if (arrows < budgets.length && budgets[(int) arrows] == arrows) {
            return (int) arrows;
        }
        int found = Arrays.binarySearch(budgets, arrows);
        return found >= 0 ? found : -found - 2;
    }
}
