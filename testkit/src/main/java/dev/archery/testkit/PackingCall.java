package dev.archery.testkit;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Items.Item;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What came of one call for a packing. If it is stuck, it has neither a packing nor a failure.
 *
 * @param wasInterrupted whether the watchdog had to step in
 */
record PackingCall(@Nullable Packing packing, @Nullable Throwable failure, boolean wasInterrupted) {
    static final PackingCall STUCK = new PackingCall(null, null, true);

    /** Makes the call on this thread. */
    static PackingCall make(Strategy strategy, Items items, Duration limit) {
        try {
            Packing packing = Packer.of(Item::profit, Item::weight)
                    .withQuantity(Item::quantity)
                    .withStrategy(strategy)
                    .attempt(items.list(), items.capacity(), limit);
            return new PackingCall(packing, null, Thread.currentThread().isInterrupted());
        } catch (Throwable e) {
            return new PackingCall(null, e, Thread.currentThread().isInterrupted());
        }
    }

    /** The strategy is given its own limit, and is interrupted at the watchdog's. */
    static PackingCall watch(Strategy strategy, Items items, Duration ownLimit, Duration watchdogLimit) {
        AtomicReference<PackingCall> call = new AtomicReference<>(STUCK);
        Watchdog.start(unused -> call.set(make(strategy, items, ownLimit))).awaitWithGrace(watchdogLimit);
        return Objects.requireNonNull(call.get());
    }

    boolean isRefused() {
        return failure instanceof GaveUpException gaveUp && gaveUp.reason() == Reason.REFUSED;
    }

    /** Returns whether it gave a packing, but ran out of time or memory first. */
    boolean isCutShort() {
        return setback().filter(reason -> reason != Reason.INEXACT).isPresent();
    }

    /** The packing is then no work of the strategy's, even if that is a heuristic. */
    boolean ranOutOfMemory() {
        return setback().equals(Optional.of(Reason.MEMORY));
    }

    private Optional<Reason> setback() {
        return Optional.ofNullable(packing).flatMap(Packing::setback).map(GaveUpException::reason);
    }

    @Override
    public String toString() {
        if (packing == null) {
            return failure == null ? Watchdog.STUCK : "threw " + failure;
        }
        return packing
                + packing.setback()
                        .map(setback -> "; gave up: " + setback.getMessage())
                        .orElse("");
    }
}
