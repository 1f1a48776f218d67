package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.judge.run.Runner;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Findings;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import dev.archery.judge.verdict.Unfinished;
import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntConsumer;

/** Tries a solution on its inputs, and confirms each failure. It starts no thread, so the web page runs it too. */
public final class Examiner {
    static final int BYTES_SHOWN = 4_096;

    /** To see whether a reused process is to blame for a failure, up to this many inputs before it are run again. */
    private static final int MOST_REPLAYED = 2_000;

    /** Hears of a failure that came before the solution was ever called, and throws if it is no fault on that input. */
    @FunctionalInterface
    public interface StartCheck {
        void requireAStart(Trial failed) throws IOException, InterruptedException;
    }

    private final Runner runner;
    private final Plan plan;
    private final Findings findings;
    private final Strategy solver;
    private final StartCheck start;
    private final Budget budget;
    private boolean canStart;

    /** Starts the clock of the plan's budget. The solver gives the right answers. */
    public Examiner(Runner runner, Plan plan, Findings findings, Strategy solver, StartCheck start) {
        this.runner = runner;
        this.plan = plan;
        this.findings = findings;
        this.solver = solver;
        this.start = start;
        budget = new Budget(plan.budget());
    }

    public double secondsSpent() {
        return budget.nanosSpent() / 1e9;
    }

    void runAlone() throws IOException, InterruptedException {
        Contest input = plan.inputs().get(0);
        findings.add(input, alone(input, (int) plan.limits().outputBytes()));
    }

    /**
     * Lane {@code k} of {@code n} takes every {@code n}th input from the {@code k}th on, so all lanes begin with high-yield
     * ones. Those are a batch of their own, so that they need not wait until all others are listed.
     *
     * @param reached takes the index of the first input that the lane has not judged
     */
    public void runLane(int lane, IntConsumer reached) throws IOException, InterruptedException {
        int index = lane;
        for (int end : new int[] {plan.highYield().size(), plan.inputs().size()}) {
            while (index < end && (index == 0 || budget.allowsMore())) {
                index = runBatch(index, end, reached);
            }
        }
        reached.accept(Integer.MAX_VALUE);
    }

    /** Returns the index at which it stopped. */
    private int runBatch(int first, int end, IntConsumer reached) throws IOException, InterruptedException {
        List<Contest> batch = new Stride(plan.inputs().subList(first, end), plan.lanes());
        boolean fresh = findings.needsFreshProcesses();
        int index = first;
        try (Runner.Session session = fresh ? runner.oneByOne(batch) : runner.open(batch)) {
            for (int place = 0; place < batch.size(); place++) {
                double asked = secondsSpent();
                try {
                    Reply reply = session.next();
                    judge(
                            index,
                            batch.subList(place - Math.min(session.predecessors(), MOST_REPLAYED), place + 1),
                            reply);
                } catch (InterruptedException e) {
                    findings.addUnfinished(unfinished(session, batch.get(place), secondsSpent() - asked));
                    throw e;
                }
                index += plan.lanes();
                reached.accept(index);
                if (!budget.allowsMore() || fresh != findings.needsFreshProcesses()) {
                    break;
                }
            }
        }
        return index;
    }

    private Unfinished unfinished(Runner.Session session, Contest input, double seconds) {
        if (session.isLoaded()) {
            return new Unfinished(input, seconds);
        }
        // A file that has loaded once is not stuck in loading, however long a new process takes to start.
        return findings.tried() > 0 ? new Unfinished(input, 0) : new Unfinished(null, seconds);
    }

    /** Takes the input last, after those that its process had answered. Only what happens again alone is a fault. */
    private void judge(int index, List<Contest> history, Reply reply) throws IOException, InterruptedException {
        Contest input = history.get(history.size() - 1);
        Outcome best = solver.solve(input);
        Diagnosis suspicion = Diagnosis.of(input, best, reply);
        Reply counted = reply;
        if (suspicion != null && findings.wouldImprove(suspicion.fault(), input, index)) {
            Trial trial = alone(input, BYTES_SHOWN);
            counted = trial.reply();
            if (!findings.addIfWrong(index, input, best, trial)) {
                findings.addUnconfirmed(input, suspicion, history.size() > 1 && isDueToReuse(history, best, reply));
            }
        }
        findings.count(index, input, counted, suspicion != null && Diagnosis.of(input, best, counted) != null);
        budget.charge(counted, findings);
    }

    private Trial alone(Contest input, int bytesKept) throws IOException, InterruptedException {
        Trial trial = runner.alone(input, bytesKept);
        synchronized (start) {
            if (!trial.started() && !canStart) {
                start.requireAStart(trial);
            }
            canStart = true;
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

    /** A view of every {@code step}th input. */
    private static final class Stride extends AbstractList<Contest> implements RandomAccess {
        private final List<Contest> inputs;
        private final int step;

        Stride(List<Contest> inputs, int step) {
            this.inputs = inputs;
            this.step = step;
        }

        @Override
        public Contest get(int index) {
            return inputs.get(index * step);
        }

        @Override
        public int size() {
            return (inputs.size() + step - 1) / step;
        }
    }
}
