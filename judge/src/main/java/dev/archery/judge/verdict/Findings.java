package dev.archery.judge.verdict;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.hints.Answers;
import dev.archery.judge.hints.Explanation;
import dev.archery.judge.text.Lists;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.Text;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects a solution's replies, and gives the verdict on them. Threads may share it. */
public final class Findings {
    /** Once this many failures are unexplained, replaying more of them would only cost time. */
    private static final int MOST_REPLAYS = 3;

    private record Found(int index, Counterexample example) {}

    private final int total;
    private final long secondsAllowed;
    private final boolean isSingleCase;
    private final Map<Fault, Found> smallest = new EnumMap<>(Fault.class);
    private final Set<Fault> announced = EnumSet.noneOf(Fault.class);
    private final Answers answers = new Answers(Cases.highYield());
    private int tried;
    private Verdict.@Nullable Call slowest;
    private @Nullable Unfinished unfinished;
    private String printed = "";

    private int unconfirmed;
    private int unexplained;
    private @Nullable Text firstUnexplained;
    private volatile @Nullable Text firstOfAReusedProcess;

    /** Takes the number of inputs that make a proof, the time limit of a call, and whether only one input is run. */
    public Findings(int total, long secondsAllowed, boolean isSingleCase) {
        this.total = total;
        this.secondsAllowed = secondsAllowed;
        this.isSingleCase = isSingleCase;
    }

    public boolean needsFreshProcesses() {
        return firstOfAReusedProcess != null;
    }

    public synchronized boolean wantsAnExplanation() {
        return unexplained < MOST_REPLAYS;
    }

    public synchronized int tried() {
        return tried;
    }

    public synchronized boolean isWrong() {
        return !smallest.isEmpty();
    }

    public synchronized boolean hasPassedTheHighYield() {
        return tried >= Cases.highYield() && !isWrong() && unexplained == 0;
    }

    public synchronized boolean hasEnoughForHints() {
        return answers.areEnough();
    }

    /** Returns one for each fault, smallest first. */
    public synchronized List<Counterexample> counterexamples() {
        return smallest.values().stream()
                .map(Found::example)
                .sorted(Comparator.comparingLong(found -> found.contest().arrows()))
                .toList();
    }

    public synchronized boolean hasTimedOut() {
        return smallest.containsKey(Fault.TIMEOUT);
    }

    public synchronized void count(int index, Contest input, Reply reply, boolean isWrong) {
        tried++;
        if (reply instanceof Reply.Numbers list) {
            answers.add(index, input, list.numbers(), isWrong);
        } else if (reply instanceof Reply.Other other) {
            answers.addNonList(index, input, other.what().toString());
        } else {
            answers.addFailure(index, input);
        }
        double seconds = reply.micros() / 1e6;
        if (seconds >= 0 && (slowest == null || seconds > slowest.seconds())) {
            slowest = new Verdict.Call(input, seconds);
        }
    }

    public synchronized boolean wouldImprove(Fault fault, Contest input, int index) {
        Found known = smallest.get(fault);
        if (known == null) {
            return true;
        }
        long arrows = known.example().contest().arrows();
        return input.arrows() < arrows || (input.arrows() == arrows && index < known.index());
    }

    /** Returns whether the trial shows a fault. */
    public synchronized boolean addIfWrong(int index, Contest input, Outcome best, Trial trial) {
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
                                    trial.reply().line(),
                                    trial.printed(),
                                    trial.isCutShort())));
        }
        return true;
    }

    /** Judges and counts a trial that needs no confirming. */
    public synchronized void add(Contest input, Trial trial) {
        printed = isSingleCase ? trial.printed() : "";
        count(
                tried,
                input,
                trial.reply(),
                addIfWrong(tried, input, Reference.plain().solve(input), trial));
    }

    public synchronized void addUnconfirmed(Contest input, Diagnosis failure, boolean isDueToReuse) {
        Text example = Text.of("example", Lists.asTyped(input), failure.cause());
        unconfirmed++;
        if (!isDueToReuse) {
            unexplained++;
            firstUnexplained = firstUnexplained == null ? example : firstUnexplained;
        } else if (firstOfAReusedProcess == null) {
            firstOfAReusedProcess = example;
        }
    }

    public synchronized void addUnfinished(Unfinished call) {
        unfinished = unfinished == null || call.seconds() > unfinished.seconds() ? call : unfinished;
    }

    /** Returns the faults that have not been returned before, of those whose input comes before an index. */
    public synchronized List<Counterexample> newBefore(int index) {
        return smallest.values().stream()
                .filter(found ->
                        found.index() < index && announced.add(found.example().fault()))
                .sorted(Comparator.comparingInt(Found::index))
                .map(Found::example)
                .toList();
    }

    /** Takes the name of the compiler or interpreter, the notes on the file, and how long the inputs took in all. */
    public synchronized Verdict verdict(String tool, List<Note> ofTheFile, double seconds) {
        List<Note> notes = new ArrayList<>(ofTheFile);
        Text reused = firstOfAReusedProcess;
        if (reused != null) {
            notes.add(Note.of("fresh-processes", reused));
        }
        if (firstUnexplained != null) {
            notes.add(Note.of("unconfirmed", unexplained, firstUnexplained));
        }
        if (!isWrong() && !isSingleCase && unfinished == null && tried < Math.min(total, Cases.highYield())) {
            notes.add(Note.of("few-inputs", tried, Cases.highYield()));
        }
        if (slowest != null && 2 * slowest.seconds() >= secondsAllowed && !hasTimedOut()) {
            notes.add(Note.of("slow", slowest.seconds(), secondsAllowed));
        }
        Explanation explanation = isWrong() ? answers.explain() : Explanation.NONE;
        counterexamples().stream()
                .filter(found -> !explanation.hints().isEmpty()
                        && !explanation.covers(found.contest(), Objects.requireNonNullElse(found.got(), List.of())))
                .findFirst()
                .ifPresent(found -> notes.add(Note.of("another-mistake", Lists.asTyped(found.contest()))));
        return new Verdict(
                tool,
                tried,
                total,
                seconds,
                counterexamples(),
                unconfirmed,
                unexplained == 0,
                slowest,
                unfinished,
                notes,
                explanation.hints(),
                isSingleCase,
                printed);
    }
}
