package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.run.Runner;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Findings;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/**
 * Tries a solution on its inputs, in one lane for each core. Lane {@code k} of {@code n} takes every {@code n}th input
 * from the {@code k}th on, so all lanes begin with high-yield ones.
 */
final class Lanes {
    static final int BYTES_SHOWN = 4_096;

    /** To see whether a reused process is to blame for a failure, up to this many inputs before it are run again. */
    private static final int MOST_REPLAYED = 2_000;

    /** Throws if a failure that came before the solution was called is not the solution's. */
    @FunctionalInterface
    interface ToolCheck {
        void requireSound(Trial failed) throws IOException, InterruptedException;
    }

    private final Runner runner;
    private final Plan plan;
    private final Findings findings;
    private final ToolCheck tools;
    private final Budget budget;
    private boolean toolsAreSound;

    /** For each lane, the first input that it has not judged. */
    private final AtomicIntegerArray reached;

    Lanes(Runner runner, Plan plan, Findings findings, ToolCheck tools) {
        this.runner = runner;
        this.plan = plan;
        this.findings = findings;
        budget = new Budget(plan.budget());
        this.tools = tools;
        reached = new AtomicIntegerArray(plan.lanes());
    }

    /** Returns the seconds that it took. */
    double run(Judge.Listener listener) throws IOException, InterruptedException {
        if (plan.isSingleCase()) {
            runAlone();
        } else {
            runAllLanes(listener);
        }
        return budget.nanosSpent() / 1e9;
    }

    private void runAllLanes(Judge.Listener listener) throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(plan.lanes());
        CompletionService<Integer> finished = new ExecutorCompletionService<>(threads);
        try {
            IntStream.range(0, plan.lanes()).forEach(lane -> {
                Future<Integer> unused = finished.submit(() -> runLane(lane));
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

    private void runAlone() throws IOException, InterruptedException {
        Contest input = plan.inputs().get(0);
        findings.add(input, alone(input, (int) plan.limits().outputBytes()));
    }

    /** The high-yield inputs are a batch of their own, so the first of them need not wait until all others are listed. */
    private int runLane(int lane) throws IOException, InterruptedException {
        int index = lane;
        for (int end : new int[] {plan.highYield().size(), plan.inputs().size()}) {
            while (index < end && (index == 0 || budget.allowsMore())) {
                index = runBatch(lane, index, end);
            }
        }
        reached.set(lane, Integer.MAX_VALUE);
        return lane;
    }

    /** Returns the index at which it stopped. */
    private int runBatch(int lane, int first, int end) throws IOException, InterruptedException {
        List<Contest> batch = IntStream.iterate(first, index -> index < end, index -> index + plan.lanes())
                .mapToObj(plan.inputs()::get)
                .toList();
        boolean fresh = findings.needsFreshProcesses();
        int index = first;
        try (Runner.Session session = fresh ? runner.oneByOne(batch) : runner.open(batch)) {
            for (int place = 0; place < batch.size(); place++) {
                Reply reply = session.next();
                judge(index, batch.subList(place - Math.min(session.predecessors(), MOST_REPLAYED), place + 1), reply);
                index += plan.lanes();
                reached.set(lane, index);
                if (!budget.allowsMore() || fresh != findings.needsFreshProcesses()) {
                    break;
                }
            }
        }
        return index;
    }

    /** Takes the input last, after those that its process had answered. Only what happens again alone is a fault. */
    private void judge(int index, List<Contest> history, Reply reply) throws IOException, InterruptedException {
        Contest input = history.get(history.size() - 1);
        Outcome best = Reference.plain().solve(input);
        Diagnosis suspicion = Diagnosis.of(input, best, reply);
        Reply counted = reply;
        if (suspicion != null && findings.wouldImprove(suspicion.fault(), input, index)) {
            Trial trial = alone(input, BYTES_SHOWN);
            counted = trial.reply();
            if (!findings.addIfWrong(index, input, best, trial)) {
                findings.addUnconfirmed(input, suspicion, history.size() > 1 && isDueToReuse(history, best, reply));
            }
        }
        findings.count(input, counted, suspicion != null && Diagnosis.of(input, best, counted) != null);
        budget.charge(counted, findings.isWrong());
    }

    private Trial alone(Contest input, int bytesKept) throws IOException, InterruptedException {
        Trial trial = runner.alone(input, bytesKept);
        synchronized (tools) {
            if (!trial.started() && !toolsAreSound) {
                tools.requireSound(trial);
            }
            toolsAreSound = true;
        }
        return trial;
    }

    private boolean isDueToReuse(List<Contest> history, Outcome best, Reply reply)
            throws IOException, InterruptedException {
        // The JVM frees the classes of earlier inputs when it sees fit, so a replay might not fill the heap again.
        boolean filledTheHeap =
                reply instanceof Reply.Threw threw && threw.message().contains("OutOfMemoryError");
        return filledTheHeap || (findings.wantsAnExplanation() && failsAgainAfter(history, best));
    }

    private boolean failsAgainAfter(List<Contest> history, Outcome best) throws IOException, InterruptedException {
        try (Runner.Session replay = runner.open(history)) {
            for (int earlier = 1; earlier < history.size(); earlier++) {
                replay.next();
            }
            return Diagnosis.of(history.get(history.size() - 1), best, replay.next()) != null;
        }
    }
}
