package dev.archery.internal.run;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.util.concurrent.atomic.AtomicReference;

/** Interrupts the thread that set it, at a deadline. Once it is closed, no interrupt of its own is left or can come. */
final class Alarm implements AutoCloseable {
    private enum State {
        SET,
        RINGING,
        RUNG,
        OFF
    }

    private final Deadline deadline;
    private final Thread thread = Thread.currentThread();
    private final AtomicReference<State> state = new AtomicReference<>(State.SET);

    private Alarm(Deadline deadline) {
        this.deadline = deadline;
    }

    static Alarm set(Deadline deadline) {
        Alarm alarm = new Alarm(deadline);
        Clock.add(alarm);
        return alarm;
    }

    Deadline deadline() {
        return deadline;
    }

    /** Turns giving up for this alarm's interrupt into a time-out. */
    GaveUpException explain(GaveUpException setback) {
        return setback.reason() == Reason.INTERRUPTED && state.get() != State.SET ? deadline.ranOut() : setback;
    }

    /** Does nothing while the thread is interrupted. That is someone else's doing, and must not be cleared as ours. */
    void ring() {
        if (!thread.isInterrupted() && state.compareAndSet(State.SET, State.RINGING)) {
            try {
                thread.interrupt();
            } finally {
                state.set(State.RUNG);
            }
        }
    }

    @Override
    public void close() {
        Clock.remove(this);
        if (!state.compareAndSet(State.SET, State.OFF)) {
            while (state.get() == State.RINGING) {
                Thread.onSpinWait();
            }
            Thread.interrupted();
        }
    }
}
