package dev.archery.judge;

import dev.archery.Contest;
import dev.archery.judge.cases.Cases;
import dev.archery.judge.language.Build;
import dev.archery.judge.language.Language;
import dev.archery.judge.language.Source;
import dev.archery.judge.language.TopLevel;
import dev.archery.judge.run.CommandRunner;
import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.Limits;
import dev.archery.judge.run.Program;
import dev.archery.judge.run.Runner;
import dev.archery.judge.run.Workspace;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.text.UnusableException.CompileException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Findings;
import dev.archery.judge.verdict.Reply;
import dev.archery.judge.verdict.Trial;
import dev.archery.judge.verdict.Verdict;
import java.io.IOException;
import java.util.List;

/** Builds a solution, makes sure that its tools work, has {@link Lanes} try it, and gives the verdict. */
public final class Judge {
    /** Hears of a check while it runs, always on the thread that called it. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void tried(int inputs) {}

        /** Takes the first counterexample of each fault, as soon as it is confirmed. */
        default void found(Counterexample counterexample) {}
    }

    private Judge() {}

    /**
     * Checks a solution. An interrupt ends the check early, with what is known so far. No process or file is left.
     *
     * @throws UnusableException if the solution cannot be run at all
     */
    public static Verdict check(Submission submission, Plan plan, Listener listener) throws IOException {
        Findings findings = new Findings(plan.total(), plan.limits().call().toSeconds(), plan.isSingleCase());
        Build build = null;
        String tool = "";
        double seconds = 0;
        try (Workspace workspace = new Workspace(plan.limits())) {
            if (submission instanceof Submission.Code code) {
                Source source = code.source();
                build = new Build(source, workspace);
                Program program = source.language().prepare(build);
                tool = program.tool();
                DriverRunner runner = new DriverRunner(program, workspace);
                seconds = new Lanes(runner, plan, findings, trial -> explainTheFailureToLoad(source, plan, trial))
                        .run(listener);
                // A solution that hangs would only hang again.
                if (!findings.hasTimedOut()) {
                    source.language().inspect(build, plan.highYield());
                }
                build.noteTheTopLevel(findings.hasTimedOut() ? List.of() : findings.counterexamples(), runner);
            } else {
                Runner runner = new CommandRunner(((Submission.Command) submission).line(), workspace);
                seconds = new Lanes(runner, plan, findings, trial -> requireAnAnswer(runner, trial)).run(listener);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (CompileException e) {
            throw build == null ? e : build.explained(e);
        }
        return findings.verdict(tool, build == null ? List.of() : build.notes(findings.counterexamples()), seconds);
    }

    private static void explainTheFailureToLoad(Source source, Plan plan, Trial failed)
            throws IOException, InterruptedException {
        requireSoundTools(source, plan);
        throw new UnusableException(
                "loading",
                source.name(),
                Diagnosis.ofAFailure(failed.reply()).cause(),
                TopLevel.adviceOnLoading(source));
    }

    /** A driver that has called the solution has shown the tools to be sound. One that has not must run a known one. */
    private static void requireSoundTools(Source source, Plan plan) throws IOException, InterruptedException {
        Language language = source.language();
        try (Workspace workspace = new Workspace(Limits.STANDARD)) {
            Program program = language.prepare(
                    new Build(new Source(source.name(), language.trivialSolution(), language, 1), workspace));
            Trial trial =
                    new DriverRunner(program, workspace).alone(plan.inputs().get(0), Examiner.BYTES_SHOWN);
            if (!(trial.reply() instanceof Reply.Numbers)) {
                throw new UnusableException(
                        "broken-tool", program.tool(), trial.printed().strip());
            }
        }
    }

    /** A command that fails on inputs of every size cannot be run at all. */
    private static void requireAnAnswer(Runner runner, Trial failed) throws IOException, InterruptedException {
        for (Contest input : Cases.forTheTestForm()) {
            if (runner.alone(input, 0).started()) {
                return;
            }
        }
        throw new UnusableException("command", failed.printed().strip());
    }
}
