package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What came of giving a strategy one contest through each of its entry points.
 *
 * @param last the call that ended the trial
 * @param shortfall that of a heuristic's answer, if the best is known
 */
record StrategyTrial(Call last, @Nullable Disagreement fault, Shortfall shortfall) {
    StrategyTrial(Call last, @Nullable Disagreement fault) {
        this(last, fault, Shortfall.NONE);
    }

    /**
     * Ends at the first call that is wrong, refused or unfinished.
     *
     * @param reference gives the best outcome, or null, and then the entry points must agree with each other
     * @param limit the time for each call, or null to call on this thread, where not finishing is a fault
     */
    static StrategyTrial of(
            Strategy strategy,
            List<EntryPoint> entryPoints,
            Contest contest,
            Supplier<@Nullable Outcome> reference,
            @Nullable Duration limit) {
        Call call = make(new Call(strategy, entryPoints.get(0), contest, null), limit);
        if (call.isRefused()) {
            return new StrategyTrial(call, null);
        }
        Outcome best = reference.get();
        boolean hasReported = call.hasReported();
        for (int next = 1; ; next++) {
            Disagreement fault = call.fault(best, limit == null);
            Outcome answer = call.outcome();
            if (fault != null || answer == null) {
                return new StrategyTrial(call, fault);
            } else if (!strategy.isExact()) {
                return new StrategyTrial(
                        call, null, best == null ? Shortfall.NONE : Shortfall.of(contest, answer, best));
            }
            best = answer;
            if (next < entryPoints.size()) {
                call = make(new Call(strategy, entryPoints.get(next), contest, null), limit);
            } else if (next == entryPoints.size() && hasReported) {
                // A search that is handed the best outcome, as in a race, must not lose it again.
                call = make(new Call(strategy, entryPoints.get(0), contest, best), limit);
            } else {
                return new StrategyTrial(call, null);
            }
        }
    }

    /** Takes what to call the contest if it is unfinished, and whether the reference has solved it. */
    Report report(Contest contest, Object name, boolean hasReference) {
        if (fault != null) {
            return Report.wrong(fault);
        } else if (last.isRefused()) {
            return Report.REFUSED;
        } else if (last.isUnfinished()) {
            return Report.unfinished(name);
        }
        return hasReference ? Report.inFull(contest.rings(), shortfall) : Report.inPart();
    }

    private static Call make(Call call, @Nullable Duration limit) {
        if (limit != null) {
            return call.make(limit);
        }
        call.make();
        LiteralRules.checkInterrupt();
        return call;
    }
}
