package dev.archery.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** While open, turns Ctrl-C or a kill into an interrupt, and holds the JVM's exit until it is closed. */
final class CtrlC implements AutoCloseable {
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    private CtrlC() {}

    static CtrlC interruptsThisThread() {
        CtrlC guard = new CtrlC();
        Thread worker = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!guard.closed.isDone()) {
                worker.interrupt();
                guard.closed.completeOnTimeout(false, 20, TimeUnit.SECONDS).join();
            }
        }));
        return guard;
    }

    @Override
    public void close() {
        closed.complete(true);
    }
}
