package dev.archery.cli.shared;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** While open, turns Ctrl-C or a kill into an interrupt, and holds the JVM's exit until it is closed. */
public final class CtrlC implements AutoCloseable {
    private static final long SECONDS_TO_FINISH = 20;

    /** There is one hook for all guards, since a batch opens one for each row. */
    private static volatile @Nullable CtrlC latest;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                CtrlC guard = latest;
                if (guard != null && guard.closed.getCount() > 0) {
                    guard.worker.interrupt();
                    try {
                        guard.closed.await(SECONDS_TO_FINISH, TimeUnit.SECONDS);
                    } catch (InterruptedException e) {
                        interrupt();
                    }
                }
            }
        });
    }

    private final Thread worker = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);

    private CtrlC() {}

    public static CtrlC interruptsThisThread() {
        CtrlC guard = new CtrlC();
        latest = guard;
        return guard;
    }

    @Override
    public void close() {
        closed.countDown();
    }
}
