package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.hints.Answers;
import dev.archery.judge.run.Reply;
import dev.archery.judge.run.Runner;
import dev.archery.judge.text.Inputs;
import dev.archery.judge.text.Remark;
import dev.archery.judge.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the lanes have found so far, and whether it is worth going on. */
final class Findings {
    /** Someone whose solution is known to be wrong should not wait out the budget for a second fault. */
    private static final long NANOS_AFTER_A_FAULT = TimeUnit.SECONDS.toNanos(2);

    /** A solution that keeps ending its process would take hours to get through every input. */
    private static final int MOST_CRASHES = 20;

    /** Once this many failures are unexplained, replaying more of them would only cost time. */
    private static final int MOST_REPLAYS = 3;

    private record Found(int index, Counterexample example) {}

    private final Plan plan;
    private final Map<Fault, Found> smallest = new EnumMap<>(Fault.class);
    private final Set<Fault> announced = EnumSet.noneOf(Fault.class);
    private final Answers answers = new Answers();
    private int tried;
    private int crashes;
    private Verdict.@Nullable Call slowest;
    private String printed = "";

    private int unconfirmed;
    private int unexplained;
    private @Nullable Text firstUnexplained;
    private volatile @Nullable Text firstOfAReusedProcess;

    private volatile long start;
    private volatile long nanosAllowed;

    Findings(Plan plan) {
        this.plan = plan;
        Duration budget = plan.budget();
        nanosAllowed = budget == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(budget);
    }

    void startTheClock() {
        start = System.nanoTime();
    }

    boolean wantsMore() {
        return System.nanoTime() - start < nanosAllowed
                && !Thread.currentThread().isInterrupted();
    }

    boolean needsFreshProcesses() {
        return firstOfAReusedProcess != null;
    }

    synchronized boolean wantsAnExplanation() {
        return unexplained < MOST_REPLAYS;
    }

    synchronized int tried() {
        return tried;
    }

    synchronized boolean isWrong() {
        return !smallest.isEmpty();
    }

    synchronized boolean hasTimedOut() {
        return smallest.containsKey(Fault.TIMEOUT);
    }

    synchronized void count(Contest input, Reply reply, boolean isWrong) {
        tried++;
        answers.add(input, reply instanceof Reply.Numbers list ? list.numbers() : List.of(), isWrong);
        double seconds = secondsOf(reply);
        if (seconds > (slowest == null ? -1 : slowest.seconds())) {
            slowest = new Verdict.Call(input, seconds);
        }
        if (reply instanceof Reply.Crashed && ++crashes >= MOST_CRASHES && isWrong()) {
            nanosAllowed = 0;
        }
    }

    /** Returns -1 for a call that failed before its time was up. */
    private double secondsOf(Reply reply) {
        if (reply instanceof Reply.TimedOut timedOut && timedOut.how().key().equals("timeout.time")) {
            return (double) plan.limits().call().toSeconds();
        }
        return reply instanceof Reply.Numbers list ? list.micros() / 1e6 : -1;
    }

    synchronized boolean wouldImprove(Fault fault, Contest input, int index) {
        Found known = smallest.get(fault);
        if (known == null) {
            return true;
        }
        long arrows = known.example().contest().arrows();
        return input.arrows() < arrows || (input.arrows() == arrows && index < known.index());
    }

    /** Returns whether the trial shows a fault. */
    synchronized boolean addIfWrong(int index, Contest input, Outcome best, Runner.Trial trial) {
        Diagnosis diagnosis = Diagnosis.of(input, best, trial.reply());
        if (diagnosis == null) {
            return false;
        }
        if (wouldImprove(diagnosis.fault(), input, index)) {
            List<Long> got = trial.reply() instanceof Reply.Numbers list ? List.copyOf(list.numbers()) : null;
            smallest.put(
                    diagnosis.fault(),
                    new Found(
                            index,
                            new Counterexample(
                                    diagnosis.fault(),
                                    input,
                                    best,
                                    got,
                                    diagnosis.cause(),
                                    trial.printed(),
                                    trial.isCutShort())));
        }
        if (diagnosis.fault() == Fault.TIMEOUT) {
            nanosAllowed = 0;
        } else if (plan.budget() != null) {
            nanosAllowed = Math.min(nanosAllowed, System.nanoTime() - start + NANOS_AFTER_A_FAULT);
        }
        return true;
    }

    synchronized void addSingleCase(Contest input, Outcome best, Runner.Trial trial) {
        printed = trial.printed();
        count(input, trial.reply(), addIfWrong(0, input, best, trial));
    }

    synchronized void addUnconfirmed(Contest input, Diagnosis failure, boolean cameOfReuse) {
        Text example = Text.of("example", Inputs.asTyped(input), failure.cause());
        unconfirmed++;
        if (!cameOfReuse) {
            unexplained++;
            firstUnexplained = firstUnexplained == null ? example : firstUnexplained;
        } else if (firstOfAReusedProcess == null) {
            firstOfAReusedProcess = example;
        }
    }

    /** Returns the faults that have not been returned before, of those whose input comes before an index. */
    synchronized List<Counterexample> newBefore(int index) {
        return smallest.values().stream()
                .filter(found ->
                        found.index() < index && announced.add(found.example().fault()))
                .sorted(Comparator.comparingInt(Found::index))
                .map(Found::example)
                .toList();
    }

    synchronized Verdict verdict(String tool, List<Remark> ofTheFile) {
        List<Counterexample> examples = smallest.values().stream()
                .map(Found::example)
                .sorted(Comparator.comparingLong(found -> found.contest().arrows()))
                .toList();
        List<Remark> notes = new ArrayList<>(ofTheFile);
        // Older tools can explain an exception, but no wrong answer.
        notes.removeIf(note -> note.kind().equals("older-tool") && !smallest.containsKey(Fault.EXCEPTION));
        Text reused = firstOfAReusedProcess;
        if (reused != null) {
            notes.add(Remark.note("fresh-processes", reused));
        }
        if (firstUnexplained != null) {
            notes.add(Remark.note("unconfirmed", unexplained, firstUnexplained));
        }
        if (!isWrong() && tried < plan.telling().size()) {
            notes.add(Remark.note("few-inputs", tried, plan.telling().size()));
        }
        if (slowest != null && 2 * slowest.seconds() >= plan.limits().call().toSeconds() && !hasTimedOut()) {
            notes.add(
                    Remark.note("slow", slowest.seconds(), plan.limits().call().toSeconds()));
        }
        List<Remark> hints = isWrong() ? answers.hint().stream().toList() : List.of();
        return new Verdict(
                tool,
                tried,
                plan.total(),
                examples,
                unconfirmed,
                unexplained == 0,
                slowest,
                notes,
                hints,
                plan.isSingleCase(),
                printed);
    }
}
