package dev.archery.judge.language;

import dev.archery.Contest;
import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.Limits;
import dev.archery.judge.run.Program;
import dev.archery.judge.run.Workspace;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Trial;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.util.List;

/** The lines of a file that call its solution. Most are harmless, and only a run without them can tell. */
record SampleCalls(Source source, List<Integer> lines, String harmless) {
    /** A win by 1, which any best margin that a sample call leaves behind will hide. */
    private static final Contest NARROW_WIN = Contest.classic(1, new int[] {0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0});

    /** Returns whether, without the calls, one of these faults changes or goes away, or a missed narrow win is found. */
    boolean bearOn(List<Counterexample> faults, DriverRunner asWritten, Limits limits)
            throws IOException, InterruptedException {
        try (Workspace workspace = new Workspace(limits)) {
            Program program = source.language().prepare(new Build(without(), workspace));
            DriverRunner without = new DriverRunner(program, workspace);
            for (Counterexample found : faults) {
                Trial trial = without.alone(found.contest(), 0);
                if (trial.started() && !found.isRepeatedBy(trial.reply())) {
                    return true;
                }
            }
            return findsTheNarrowWin(without) && !findsTheNarrowWin(asWritten);
        } catch (UnusableException e) {
            return false;
        }
    }

    private static boolean findsTheNarrowWin(DriverRunner runner) throws IOException, InterruptedException {
        return Diagnosis.of(
                        NARROW_WIN,
                        Reference.plain().solve(NARROW_WIN),
                        runner.alone(NARROW_WIN, 0).reply())
                == null;
    }

    private Source without() {
        String[] text = source.text().split("\n", -1);
        for (int line : lines) {
            text[line - 1] =
                    text[line - 1].replaceAll("\\bsolution(?= *\\()", harmless).replaceFirst("^(\\s*)assert ", "$1");
        }
        return new Source(source.name(), String.join("\n", text), source.language(), source.line());
    }
}
