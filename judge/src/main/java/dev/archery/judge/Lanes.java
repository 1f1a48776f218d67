package dev.archery.judge;

import dev.archery.judge.run.Runner;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Findings;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/** Runs an {@link Examiner} in one lane for each core. */
final class Lanes {
    private final Examiner examiner;
    private final Plan plan;
    private final Findings findings;

    /** For each lane, the first input that it has not judged. */
    private final AtomicIntegerArray reached;

    Lanes(Runner runner, Plan plan, Findings findings, Examiner.StartCheck start) {
        examiner = new Examiner(runner, plan, findings, Reference.plain(), start);
        this.plan = plan;
        this.findings = findings;
        reached = new AtomicIntegerArray(plan.lanes());
    }

    /** Returns the seconds that it took. */
    double run(Judge.Listener listener) throws IOException, InterruptedException {
        if (plan.isSingleCase()) {
            examiner.runAlone();
        } else {
            runAllLanes(listener);
        }
        return examiner.secondsSpent();
    }

    private void runAllLanes(Judge.Listener listener) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(plan.lanes());
        CompletionService<Integer> finished = new ExecutorCompletionService<>(threads);
        try {
            IntStream.range(0, plan.lanes()).forEach(lane -> {
                Future<Integer> unused = finished.submit(() -> {
                    examiner.runLane(lane, index -> reached.set(lane, index));
                    return lane;
                });
            });
            for (int running = plan.lanes(); running > 0; ) {
                Future<Integer> lane = finished.poll(10, TimeUnit.MILLISECONDS);
                if (lane != null) {
                    lane.get();
                    running--;
                }
                // Waiting for the inputs before it makes the first counterexample the same on every run.
                findings.newBefore(IntStream.range(0, plan.lanes())
                                .map(reached::get)
                                .min()
                                .orElseThrow())
                        .forEach(listener::found);
                listener.tried(findings.tried());
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnusableException unusable) {
                throw unusable;
            }
            throw new UnusableException("run", String.valueOf(e.getCause()));
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }
}
