package dev.archery.internal;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Hands each contest to the strategy that bids least for it, and to the next if that one cannot finish. */
public final class Auto implements Strategy {
    /** The id that no installed strategy may have. */
    public static final String ID = "auto";

    /** An outcome, and the strategy that found it. */
    public record Solved(Strategy strategy, Outcome outcome) {}

    private static final long NO_BID = -1;

    private final Strategy[] candidates;

    /** Equal bids go to the candidate listed first. */
    public Auto(List<Strategy> candidates) {
        this.candidates = candidates.toArray(new Strategy[0]);
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String purpose() {
        return "Any board. Picks the installed strategy that expects to be fastest.";
    }

    @Override
    public String limits() {
        return "Tries the next strategy when one runs out of memory, and gives up when all have.";
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        return firstChoice(contest) != null ? Optional.empty() : Optional.of(noOffer(contest));
    }

    @Override
    public Outcome solve(Contest contest) {
        return solveAndName(contest).outcome();
    }

    /** Solves a contest, and says which strategy did. */
    public Solved solveAndName(Contest contest) {
        long[] bids = bids(contest);
        GaveUpException failure = null;
        for (Strategy next = takeLowest(bids, contest); next != null; next = takeLowest(bids, contest)) {
            try {
                return new Solved(next, next.solve(contest));
            } catch (GaveUpException e) {
                if (e.reason() != Reason.MEMORY && e.reason() != Reason.REFUSED) {
                    throw e;
                }
                if (failure == null) {
                    failure = e;
                } else {
                    failure.addSuppressed(e);
                }
            }
        }
        throw failure != null ? failure : new GaveUpException(Reason.REFUSED, noOffer(contest));
    }

    /** Returns the strategy that would be tried first, or null if none offers to solve the contest. */
    public @Nullable Strategy firstChoice(Contest contest) {
        return takeLowest(bids(contest), contest);
    }

    private long[] bids(Contest contest) {
        long[] bids = new long[candidates.length];
        for (int i = 0; i < bids.length; i++) {
            OptionalLong estimate = candidates[i].estimate(contest);
            bids[i] = estimate.isPresent() ? Math.max(0, estimate.getAsLong()) : NO_BID;
        }
        return bids;
    }

    /** Asks only the lowest bidder whether it takes the contest, since the answer may take a pass over the board. */
    private @Nullable Strategy takeLowest(long[] bids, Contest contest) {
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
            bids[lowest] = NO_BID;
            if (candidates[lowest].refusal(contest).isEmpty()) {
                return candidates[lowest];
            }
        }
    }

    private String noOffer(Contest contest) {
        List<String> reasons = new ArrayList<>();
        for (Strategy candidate : candidates) {
            reasons.add(candidate.id() + ": "
                    + candidate.refusal(contest).orElse("gives no estimate, so it must be chosen by its id"));
        }
        return "no installed strategy offers to solve this contest (" + String.join("; ", reasons) + ")";
    }
}
