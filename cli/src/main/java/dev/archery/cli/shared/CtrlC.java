package dev.archery.cli.shared;

import java.util.concurrent.CompletableFuture;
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
                if (guard != null && !guard.closed.isDone()) {
                    guard.worker.interrupt();
                    guard.closed
                            .completeOnTimeout(false, SECONDS_TO_FINISH, TimeUnit.SECONDS)
                            .join();
                }
            }
        });
    }

    private final Thread worker = Thread.currentThread();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    private CtrlC() {}

    public static CtrlC interruptsThisThread() {
        CtrlC guard = new CtrlC();
        latest = guard;
        return guard;
    }

    @Override
    public void close() {
        closed.complete(true);
    }
}
