package dev.archery.strategies.dp.search;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches that cover the same sets, so that any one of them settles it. Each in turn gets the steps. One that runs out
 * of memory drops out, and the whole gives up for memory when all that are left only wait.
 */
final class AnyOf implements Search {
    private final List<Search> running = new ArrayList<>();
    private @Nullable GaveUpException outOfMemory;
    private final double timeFactor;
    private double given;
    private double maxSteps = Double.POSITIVE_INFINITY;

    AnyOf(double timeFactor, Search... searches) {
        this.timeFactor = timeFactor;
        for (Search search : searches) {
            running.add(new Owner(search));
        }
    }

    @Override
    public Status advance(long steps) {
        given += (double) steps;
        boolean isAnyAtWork = false;
        for (Iterator<Search> searches = running.iterator(); searches.hasNext(); ) {
            Status status = advance(searches.next(), steps);
            if (status == Status.SOLVED) {
                return status;
            }
            if (status == Status.ABANDONED) {
                searches.remove();
            }
            isAnyAtWork |= status == Status.PAUSED;
        }
        if (outOfMemory != null && (!isAnyAtWork || given > maxSteps)) {
            throw outOfMemory;
        }
        return isAnyAtWork ? Status.PAUSED : Status.ABANDONED;
    }

    private Status advance(Search search, long steps) {
        try {
            return search.advance(steps);
        } catch (GaveUpException e) {
            if (e.reason() != Reason.MEMORY) {
                throw e;
            }
            outOfMemory = e;
            maxSteps = Math.min(maxSteps, timeFactor * given);
            return Status.ABANDONED;
        }
    }

    @Override
    public long bound() {
        long min = Long.MAX_VALUE;
        for (Search search : running) {
            min = Math.min(min, search.bound());
        }
        return min;
    }
}
