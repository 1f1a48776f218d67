package dev.archery.web;

import dev.archery.Contest;
import dev.archery.judge.Examiner;
import dev.archery.judge.Plan;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.language.Source;
import dev.archery.judge.language.TopLevel;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.text.UnusableException.CodeException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Findings;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import dev.archery.judge.verdict.Unfinished;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** One check of pasted code. It goes on until the solution is proved, is known to be wrong, or the person stops it. */
final class PageCheck {
    /** The fault is on the screen by then, but a hint needs more answers, which a slow solution takes longer to give. */
    private static final double LEAST_SECONDS_AFTER_A_FAULT = 2;

    private static final double MOST_SECONDS_AFTER_A_FAULT = 30;
    private static final double SECONDS_BETWEEN_REPORTS = 0.1;

    private final Host host;
    private final Source source;
    private final Plan plan = Plan.allInputs(null, 1);
    private final Findings findings =
            new Findings(plan.total(), plan.limits().call().toSeconds(), false);
    private final WorkerRunner runner;
    private final Examiner examiner;
    private double lastReport;
    private double firstFault = Double.POSITIVE_INFINITY;

    PageCheck(Host host, Source source) {
        this.host = host;
        this.source = source;
        runner = new WorkerRunner(host, source);
        examiner = new Examiner(runner, plan, findings, BuiltIn.SOLVER, this::explainTheFailureToLoad);
    }

    void run() throws IOException, InterruptedException {
        try {
            host.progress(0, plan.total(), false);
            List<Note> notes = examine();
            Verdict verdict = findings.verdict(host.tool(), notes, examiner.secondsSpent());
            report(views -> views.verdict(verdict, conclude(verdict), Doubts::about));
        } catch (CodeException e) {
            report(views -> views.noVerdict("error", e.text(), e.line));
        } catch (UnusableException e) {
            report(views -> views.noVerdict("unsupported", e.text(), 0));
        }
    }

    private Conclusion conclude(Verdict verdict) {
        Unfinished running = verdict.unfinished();
        if (verdict.isWrong()) {
            return verdict.counterexamples().stream()
                            .allMatch(found -> Doubts.about(found).isPresent())
                    ? new Conclusion("undecided", Text.of("page.undecided"))
                    : Conclusion.WRONG;
        } else if (running != null && verdict.isStalled()) {
            return new Conclusion("undecided", Text.of("verdict.stalled", running.text()));
        } else if (!verdict.isExplained()) {
            return new Conclusion("undecided", Text.of("page.unconfirmed"));
        } else if (running != null && running.input() == null) {
            // Any start takes a moment, so the solution is not to blame.
            return new Conclusion("no-counterexample", Text.of("page.stopped"));
        } else if (running != null && !findings.hasPassedTheHighYield()) {
            return new Conclusion(
                    "no-counterexample",
                    Text.of("page.stopped-early", running.text(), verdict.tried(), Cases.highYield()));
        }
        return new Conclusion(
                verdict.label(), Text.of(verdict.isProved() ? "page.proved" : "page.likely-right", verdict.tried()));
    }

    private List<Note> examine() throws IOException, InterruptedException {
        TopLevel topLevel = source.language().topLevel(source).orElseThrow();
        if (topLevel.isModule()) {
            throw new UnusableException("page-import");
        }
        try {
            examiner.runLane(0, this::reached);
            Thread.interrupted();
            return notes(topLevel, findings.hasTimedOut() ? List.of() : findings.counterexamples());
        } catch (InterruptedException e) {
            return notes(topLevel, List.of());
        }
    }

    /** Without faults to explain, it runs nothing. */
    private List<Note> notes(TopLevel topLevel, List<Counterexample> faults) throws IOException, InterruptedException {
        return topLevel.notes(faults, runner, copy -> new WorkerRunner(host, copy));
    }

    private void reached(int index) {
        double now = examiner.secondsSpent();
        if (!findings.newBefore(index).isEmpty()) {
            firstFault = Math.min(firstFault, now);
            report(views -> views.soFar(findings.counterexamples(), Doubts::about));
        }
        if (now - lastReport > SECONDS_BETWEEN_REPORTS) {
            lastReport = now;
            host.progress(findings.tried(), plan.total(), findings.hasPassedTheHighYield());
        }
        if (now - firstFault
                > (findings.hasEnoughForHints() ? LEAST_SECONDS_AFTER_A_FAULT : MOST_SECONDS_AFTER_A_FAULT)) {
            Thread.currentThread().interrupt();
        }
    }

    private void explainTheFailureToLoad(Trial failed) throws IOException, InterruptedException {
        requireSoundTools();
        Diagnosis failure = Diagnosis.ofAFailure(failed.reply());
        throw Doubts.about(failure).isPresent()
                ? new UnusableException("page-loading-doubt", failure.cause())
                : new CodeException(
                        failed.reply().line(), "page-loading", failure.cause(), TopLevel.adviceOnLoading(source));
    }

    /** The first input cannot be won, so the trivial solution is right on it. */
    private void requireSoundTools() throws IOException, InterruptedException {
        Source known = new Source(source.name(), source.language().trivialSolution(), source.language(), 1);
        Contest input = plan.inputs().get(0);
        Reply reply = new WorkerRunner(host, known).alone(input, 0).reply();
        Diagnosis failure = Diagnosis.of(input, BuiltIn.SOLVER.solve(input), reply);
        if (failure != null) {
            throw new UnusableException("page-broken", failure.cause());
        }
    }

    /** With both, a switch of language needs no new run. */
    private void report(Function<Views, Object> view) {
        host.report(
                Js.of(Map.of("en", view.apply(new Views(Locale.ENGLISH)), "ko", view.apply(new Views(Locale.KOREAN)))));
    }
}
