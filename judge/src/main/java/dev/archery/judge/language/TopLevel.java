package dev.archery.judge.language;

import dev.archery.Contest;
import dev.archery.judge.run.Runner;
import dev.archery.judge.text.Note;
import dev.archery.judge.text.Text;
import dev.archery.judge.text.UnusableException;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Trial;
import dev.archery.testkit.Reference;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a file does while it loads: it may define the solution twice, or call it.
 *
 * @param keyword what begins a function
 * @param harmless an expression that can be called in place of {@code solution}, and does nothing
 */
public record TopLevel(Source source, String keyword, String harmless) {
    /** A win by 1, which any best margin that a sample call leaves behind will hide. */
    private static final Contest NARROW_WIN = Contest.classic(1, new int[] {0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0});

    /** Makes a changed copy of the file ready to run. */
    @FunctionalInterface
    public interface Builder {
        Runner build(Source copy) throws IOException, InterruptedException;
    }

    /** Returns whether it is JavaScript that can only be run as a module. */
    public boolean isModule() {
        return source.language() instanceof JavaScript
                && !source.linesOf("^import[\\s{*]|\\bimport\\.meta\\b").isEmpty();
    }

    /**
     * Returns what is to be said of the file. Most sample calls are harmless, and only a run without them can tell.
     *
     * @param faults those that a sample call might have caused
     */
    public List<Note> notes(List<Counterexample> faults, Runner asWritten, Builder builder)
            throws IOException, InterruptedException {
        List<Note> notes = new ArrayList<>();
        List<Integer> definitions = source.linesOf("^" + keyword + " +solution *\\(");
        if (definitions.size() > 1) {
            notes.add(Note.of("redefined", definitions.get(0), definitions.get(definitions.size() - 1)));
        }
        List<Integer> moduleLines = source.linesOf("^(export\\s|import[\\s{*])");
        if (source.language() instanceof JavaScript && !moduleLines.isEmpty()) {
            notes.add(Note.of("module-syntax", moduleLines.get(0)));
        }
        List<Integer> calls = sampleCalls();
        if (!calls.isEmpty() && !faults.isEmpty() && bearOn(faults, without(calls), asWritten, builder)) {
            notes.add(Note.of("sample-call", calls.get(0)));
        }
        return notes;
    }

    /** Says what to do about a file that fails while it loads. */
    public static Text adviceOnLoading(Source source) {
        List<Integer> calls =
                source.language().topLevel(source).map(TopLevel::sampleCalls).orElse(List.of());
        return calls.isEmpty() ? Text.of("advice.loading") : Text.of("advice.sample-call", calls.get(0));
    }

    private List<Integer> sampleCalls() {
        Pattern notRunOnLoading =
                Pattern.compile("^(async +|export +)*(" + keyword + "|class)\\b|\\bsolution *=|__name__");
        return source.linesOf("^.*\\bsolution *\\(").stream()
                .filter(line ->
                        !notRunOnLoading.matcher(source.statementAround(line)).find())
                .toList();
    }

    /** Returns whether, without the calls, one of these faults changes or goes away, or a missed narrow win is found. */
    private static boolean bearOn(List<Counterexample> faults, Source copy, Runner asWritten, Builder builder)
            throws IOException, InterruptedException {
        try {
            Runner without = builder.build(copy);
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

    private static boolean findsTheNarrowWin(Runner runner) throws IOException, InterruptedException {
        return Diagnosis.of(
                        NARROW_WIN,
                        Reference.plain().solve(NARROW_WIN),
                        runner.alone(NARROW_WIN, 0).reply())
                == null;
    }

    private Source without(List<Integer> calls) {
        String[] text = source.text().split("\n", -1);
        for (int line : calls) {
            text[line - 1] =
                    text[line - 1].replaceAll("\\bsolution(?= *\\()", harmless).replaceFirst("^(\\s*)assert ", "$1");
        }
        return new Source(source.name(), String.join("\n", text), source.language(), source.line());
    }
}
