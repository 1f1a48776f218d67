package dev.archery.internal.run;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The thread that rings the alarms. It ends soon after the last of them.
 *
 * <p>It shares no lock with its callers, as a scheduled executor would. A virtual thread that is next in line for such
 * a lock may not get a carrier until a search ends, and that search may be waiting for its alarm.
 */
final class Clock {
    /** The clock looks at its alarms at least this often, so only a shorter limit has to wake it. */
    private static final long TICK = TimeUnit.MILLISECONDS.toNanos(50);

    /** There is one for each search that is running, so they are few. */
    private static final Queue<Alarm> ALARMS = new ConcurrentLinkedQueue<>();

    private static final AtomicReference<@Nullable Thread> THREAD = new AtomicReference<>();

    /** Keeps the thread alive between the calls of a batch. */
    private static final AtomicBoolean WAS_USED = new AtomicBoolean();

    private Clock() {}

    static void add(Alarm alarm) {
        ALARMS.add(alarm);
        WAS_USED.set(true);
        if (THREAD.get() == null) {
            startFor(alarm);
        }
        if (alarm.deadline().nanosLeft() < TICK) {
            LockSupport.unpark(THREAD.get());
        }
    }

    static void remove(Alarm alarm) {
        ALARMS.remove(alarm);
    }

    private static void startFor(Alarm alarm) {
        Thread thread = new Thread(Clock::keepTime, "archery-deadline");
        thread.setDaemon(true);
        if (THREAD.compareAndSet(null, thread)) {
            try {
                thread.start();
            } catch (OutOfMemoryError e) {
                THREAD.set(null);
                // Left here, it would interrupt its thread long after the call has failed.
                remove(alarm);
                throw e;
            }
        }
    }

    private static void keepTime() {
        do {
            try {
                do {
                    LockSupport.parkNanos(ringThoseDue());
                } while (WAS_USED.getAndSet(false) || !ALARMS.isEmpty());
            } finally {
                THREAD.set(null);
            }
            // Whoever added an alarm just now has either seen that there is no thread, or is seen here.
        } while (!ALARMS.isEmpty() && THREAD.compareAndSet(null, Thread.currentThread()));
    }

    /** Returns how long to sleep. */
    private static long ringThoseDue() {
        long sleep = TICK;
        for (Alarm alarm : ALARMS) {
            long left = alarm.deadline().nanosLeft();
            if (left > 0) {
                sleep = Math.min(sleep, left);
            } else {
                alarm.ring();
            }
        }
        return sleep;
    }
}
