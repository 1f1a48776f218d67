package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Strategy;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What the candidates bid for one contest, handed out from the lowest up. Equal bids go to the one listed first. */
final class Bids {
    private static final long NO_BID = -1;

    private final Strategy[] candidates;
    private final Contest contest;
    private final long[] bids;
    long lastTaken;

    Bids(Contest contest, Strategy[] candidates) {
        this.candidates = candidates;
        this.contest = contest;
        bids = new long[candidates.length];
        for (int i = 0; i < bids.length; i++) {
            OptionalLong estimate = candidates[i].estimate(contest);
            bids[i] = estimate.isPresent() ? Math.max(0, estimate.getAsLong()) : NO_BID;
        }
    }

    /** Asks only the lowest bidder whether it takes the contest, since the answer may take a pass over the board. */
    @Nullable
    Strategy takeLowest() {
        while (true) {
            int lowest = -1;
            for (int i = 0; i < bids.length; i++) {
                if (bids[i] != NO_BID && (lowest < 0 || bids[i] < bids[lowest])) {
                    lowest = i;
                }
            }
            if (lowest < 0) {
                return null;
            }
            lastTaken = bids[lowest];
            bids[lowest] = NO_BID;
            if (candidates[lowest].refusal(contest).isEmpty()) {
                return candidates[lowest];
            }
        }
    }
}
