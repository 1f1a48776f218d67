package dev.archery.judge.language;

import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.Limits;
import dev.archery.judge.run.Program;
import dev.archery.judge.run.Workspace;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Trial;
import java.io.IOException;
import java.util.List;

/** The lines at a file's top level that call its solution. Most are harmless, and only a run without them can tell. */
record SampleCalls(Source source, List<Integer> lines, String harmless) {
    /** Returns whether the solution fails in another way on one of these inputs, or not at all, without the calls. */
    boolean bearOn(List<Counterexample> faults, Limits limits) throws IOException, InterruptedException {
        try (Workspace workspace = new Workspace(limits)) {
            Program program = source.language().prepare(new Build(without(), workspace));
            for (Counterexample found : faults) {
                Trial trial = new DriverRunner(program, workspace).alone(found.contest(), 0);
                if (trial.started() && !found.isRepeatedBy(trial.reply())) {
                    return true;
                }
            }
            return false;
        } catch (UnusableException e) {
            return false;
        }
    }

    private Source without() {
        String[] text = source.text().split("\n", -1);
        for (int line : lines) {
            text[line - 1] =
                    text[line - 1].replaceAll("\\bsolution(?= *\\()", harmless).replaceFirst("^assert ", "");
        }
        return new Source(source.name(), String.join("\n", text), source.language(), source.line());
    }
}
