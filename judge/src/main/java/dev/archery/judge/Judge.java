package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Tries a solution on the puzzle's inputs, in one lane for each core. Lane {@code k} of {@code n} takes every {@code
 * n}th input from the {@code k}th on, so all lanes begin with telling ones.
 */
public final class Judge {
    private final Runner runner;
    private final List<Contest> cases;
    private final Findings findings;
    private final int lanes = Runtime.getRuntime().availableProcessors();

    private Judge(Runner runner, List<Contest> cases, Findings findings) {
        this.runner = runner;
        this.cases = cases;
        this.findings = findings;
    }

    /**
     * Checks a solution. An interrupt ends the check early, with what is known so far. No process or file is left.
     *
     * @param budget how long to go on starting new inputs, or null to try all
     * @param progress is told now and then how many inputs have been tried
     * @throws UnusableException if the solution cannot be run at all
     */
    public static Verdict check(Submission submission, @Nullable Duration budget, IntConsumer progress)
            throws IOException {
        return check(submission, Cases.inOrder(), Limits.STANDARD, budget, progress);
    }

    static Verdict check(
            Submission submission, List<Contest> cases, Limits limits, @Nullable Duration budget, IntConsumer progress)
            throws IOException {
        Findings findings = new Findings(cases.size(), budget);
        try (Workspace workspace = new Workspace(limits)) {
            Runner runner = submission instanceof Submission.Source source
                    ? new DriverRunner(Language.of(source).prepare(source, workspace), cases, workspace)
                    : new CommandRunner(((Submission.Command) submission).line(), cases, workspace);
            findings.startTheClock();
            new Judge(runner, cases, findings).runLanes(progress);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return findings.verdict();
    }

    private void runLanes(IntConsumer progress) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(lanes);
        CompletionService<Integer> finished = new ExecutorCompletionService<>(threads);
        try {
            for (int lane = 0; lane < lanes; lane++) {
                int first = lane;
                var unused = finished.submit(() -> runLane(first));
            }
            for (int running = lanes; running > 0; ) {
                var lane = finished.poll(100, TimeUnit.MILLISECONDS);
                if (lane != null) {
                    lane.get();
                    running--;
                }
                progress.accept(findings.tried());
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnusableException unusable) {
                throw unusable;
            }
            throw new IOException("the solution could not be run: " + e.getCause(), e);
        } finally {
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    /** Returns the index at which the lane stopped. */
    private int runLane(int first) throws IOException, InterruptedException {
        int index = first;
        while (index < cases.size() && (index == 0 || findings.wantsMore())) {
            try (Runner.Session session = runner.open(index, lanes)) {
                do {
                    judge(index, session.next());
                    index += lanes;
                } while (index < cases.size() && session.isOpen() && findings.wantsMore());
                if (!session.isOpen()) {
                    findings.lostAProcess();
                }
            }
        }
        return index;
    }

    private void judge(int index, Reply reply) throws IOException, InterruptedException {
        Contest contest = cases.get(index);
        Outcome best = Reference.plain().solve(contest);
        Diagnosis suspicion = Diagnosis.of(contest, best, reply, 0);
        if (suspicion != null && findings.wouldImprove(suspicion.fault(), contest)) {
            confirm(index, best);
        }
        findings.countTried();
    }

    /** Only what happens again alone in a fresh process is held against a solution. */
    private void confirm(int index, Outcome best) throws IOException, InterruptedException {
        Contest contest = cases.get(index);
        Runner.Attempt attempt = runner.alone(index);
        Diagnosis diagnosis = Diagnosis.of(contest, best, attempt.reply(), attempt.line());
        if (diagnosis != null) {
            List<Long> got = attempt.reply() instanceof Reply.Numbers list ? List.copyOf(list.numbers()) : null;
            findings.add(
                    new Counterexample(diagnosis.fault(), contest, best, got, diagnosis.cause(), attempt.printed()));
        }
    }
}
