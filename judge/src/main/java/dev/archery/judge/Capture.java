package dev.archery.judge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Drains what a process prints, and keeps only its start and its end. */
final class Capture {
    private static final int KEPT = 4096;

    private final byte[] head = new byte[KEPT];
    private final byte[] tail = new byte[KEPT];
    private final CompletableFuture<Boolean> drained = new CompletableFuture<>();
    private long size;

    Capture(InputStream stream) {
        Thread reader = new Thread(() -> drain(stream), "archery-output");
        reader.setDaemon(true);
        reader.start();
    }

    private void drain(InputStream stream) {
        byte[] chunk = new byte[1 << 16];
        try (stream) {
            for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
                keep(chunk, count);
            }
            drained.complete(true);
        } catch (IOException e) {
            drained.complete(false);
        }
    }

    private synchronized void keep(byte[] chunk, int count) {
        if (size < KEPT) {
            System.arraycopy(chunk, 0, head, (int) size, Math.min(count, KEPT - (int) size));
        }
        int fresh = Math.min(count, KEPT);
        System.arraycopy(tail, fresh, tail, 0, KEPT - fresh);
        System.arraycopy(chunk, count - fresh, tail, KEPT - fresh, fresh);
        size += count;
    }

    /** Waits for the end of the stream, but not for ever: a process that left its group may still hold it open. */
    void finish() {
        drained.completeOnTimeout(false, 2, TimeUnit.SECONDS).join();
    }

    synchronized long size() {
        return size;
    }

    synchronized String head() {
        return new String(head, 0, (int) Math.min(size, KEPT), StandardCharsets.UTF_8) + (size > KEPT ? "..." : "");
    }

    /** Returns the last line that is not blank. */
    synchronized String lastLine() {
        int length = (int) Math.min(size, KEPT);
        String text = new String(tail, KEPT - length, length, StandardCharsets.UTF_8).stripTrailing();
        return text.substring(text.lastIndexOf('\n') + 1).replace("\uFEFF", "");
    }
}
