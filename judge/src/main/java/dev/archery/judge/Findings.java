package dev.archery.judge;

import dev.archery.Contest;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What the lanes have found so far, and whether it is worth going on. */
final class Findings {
    /** Someone whose solution is known to be wrong should not wait out the budget for a second fault. */
    private static final long NANOS_AFTER_A_FAULT = TimeUnit.SECONDS.toNanos(3);

    /** A solution that keeps ending its process would take hours to get through every input. */
    private static final int MOST_LOST_PROCESSES = 20;

    private final int total;
    private final @Nullable Duration budget;
    private final AtomicInteger tried = new AtomicInteger();
    private final Map<Fault, Counterexample> smallest = new EnumMap<>(Fault.class);
    private int lostProcesses;
    private volatile long start;
    private volatile long nanosAllowed;

    Findings(int total, @Nullable Duration budget) {
        this.total = total;
        this.budget = budget;
        nanosAllowed = budget == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(budget);
    }

    void startTheClock() {
        start = System.nanoTime();
    }

    boolean wantsMore() {
        return System.nanoTime() - start < nanosAllowed
                && !Thread.currentThread().isInterrupted();
    }

    void countTried() {
        tried.incrementAndGet();
    }

    int tried() {
        return tried.get();
    }

    synchronized boolean wouldImprove(Fault fault, Contest contest) {
        Counterexample known = smallest.get(fault);
        return known == null || contest.arrows() < known.contest().arrows();
    }

    synchronized void add(Counterexample found) {
        if (wouldImprove(found.fault(), found.contest())) {
            smallest.put(found.fault(), found);
        }
        if (found.fault() == Fault.TIMEOUT) {
            nanosAllowed = 0;
        } else if (budget != null) {
            nanosAllowed = Math.min(nanosAllowed, System.nanoTime() - start + NANOS_AFTER_A_FAULT);
        }
    }

    synchronized void lostAProcess() {
        if (++lostProcesses >= MOST_LOST_PROCESSES && !smallest.isEmpty()) {
            nanosAllowed = 0;
        }
    }

    synchronized Verdict verdict() {
        return new Verdict(
                tried.get(),
                total,
                smallest.values().stream()
                        .sorted(Comparator.comparingLong(
                                found -> found.contest().arrows()))
                        .toList());
    }
}
