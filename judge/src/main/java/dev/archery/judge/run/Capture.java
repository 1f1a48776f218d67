package dev.archery.judge.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Drains what a process prints, and keeps only its start and its end. */
final class Capture {
    private static final int TAIL = 1 << 14;

    private final int kept;
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final byte[] tail = new byte[TAIL];
    private final CompletableFuture<Boolean> drained = new CompletableFuture<>();
    private long size;

    Capture(InputStream stream, int kept) {
        this.kept = kept;
        Thread reader = new Thread(() -> drain(stream), "archery-output");
        reader.setDaemon(true);
        reader.start();
    }

    private void drain(InputStream stream) {
        byte[] chunk = new byte[TAIL];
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
        head.write(chunk, 0, Math.max(0, Math.min(count, kept - head.size())));
        System.arraycopy(tail, count, tail, 0, TAIL - count);
        System.arraycopy(chunk, 0, tail, TAIL - count, count);
        size += count;
    }

    /** Waits for the end of the stream, but not for ever: a process that left its group may still hold it open. */
    void finish() {
        drained.completeOnTimeout(false, 2, TimeUnit.SECONDS).join();
    }

    synchronized long size() {
        return size;
    }

    synchronized boolean isCutShort() {
        return size > head.size();
    }

    synchronized String head() {
        return head.toString(StandardCharsets.UTF_8);
    }

    synchronized String tail() throws IOException {
        int length = (int) Math.min(size, TAIL);
        InputStream bytes = new ByteArrayInputStream(tail, TAIL - length, length);
        return IOUtils.toString(BOMInputStream.builder().setInputStream(bytes).get(), StandardCharsets.UTF_8);
    }
}
