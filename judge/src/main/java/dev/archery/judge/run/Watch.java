package dev.archery.judge.run;

import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Holds one call to its limits on time, memory and output. */
final class Watch {
    /** Looking up a process's use of the machine is slow, and most calls are over long before this. */
    private static final long NANOS_BETWEEN_LOOKS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Child child;
    private final Duration time;
    private final Limits limits;
    private final OwnTime ownTime = new OwnTime(TimeUnit.SECONDS.toNanos(1));
    private final Map<Long, Long> processorNanos = new HashMap<>();
    private long lastLook = System.nanoTime();

    Watch(Child child, Duration time, Limits limits) {
        this.child = child;
        this.time = time;
        this.limits = limits;
    }

    /** Returns the limit that the call has passed, or null after a moment's wait. */
    @Nullable
    Reply waitALittle() throws InterruptedException {
        if (child.output().size() + child.errors().size() > limits.outputBytes()) {
            return new Reply.TimedOut(Text.of("timeout.output", limits.outputBytes() >> 20), -1);
        }
        long now = System.nanoTime();
        if (now - lastLook > NANOS_BETWEEN_LOOKS) {
            List<ProcessHandle> tree = child.tree();
            long observed = processorNanos.isEmpty() ? 0 : now - lastLook;
            if (ownTime.add(observed, computedSinceLastLook(tree)) >= time.toNanos()) {
                return new Reply.TimedOut(Text.of("timeout.time", time.toSeconds()), time.toNanos() / 1_000);
            }
            if (tree.stream().anyMatch(process -> residentBytes(process) > limits.memoryBytes())) {
                return new Reply.Crashed(Text.of("crash.memory", limits.memoryBytes() >> 20));
            }
            lastLook = now;
        }
        child.waitFor(Duration.ofMillis(2));
        return null;
    }

    /** Returns how long the call was seen to wait for a core, which does not count as its time. */
    long microsWaited() {
        return ownTime.waited() / 1_000;
    }

    /** What a process has used when it is first seen may be from earlier calls, and so does not count. */
    private long computedSinceLastLook(List<ProcessHandle> tree) {
        long computed = 0;
        for (ProcessHandle process : tree) {
            long total = process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
            computed +=
                    Math.max(0, total - Objects.requireNonNullElse(processorNanos.put(process.pid(), total), total));
        }
        return computed;
    }

    /** Returns 0 on a system without {@code /proc}. */
    private static long residentBytes(ProcessHandle process) {
        try {
            for (String line : Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
                if (line.startsWith("VmRSS:")) {
                    return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
                }
            }
            return 0;
        } catch (IOException e) {
            return 0;
        }
    }

    /** Returns the limit that the process has passed, or null if it ended by itself. */
    @Nullable
    Reply waitForTheEnd() throws InterruptedException {
        Reply failure = null;
        while (failure == null && child.isAlive()) {
            failure = waitALittle();
        }
        return failure;
    }
}
