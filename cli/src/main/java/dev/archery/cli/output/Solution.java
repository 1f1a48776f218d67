package dev.archery.cli.output;

import dev.archery.judge.Submission;
import dev.archery.judge.language.Source;
import dev.archery.judge.report.Subject;
import java.util.function.UnaryOperator;

/** A solution, and what a report calls it. */
public record Solution(Subject subject, Submission submission) {
    public static Solution of(Source source) {
        String name = source.name();
        return new Solution(
                new Subject(name, 0, source.language().id(), rerun(Shell.quote(name))), new Submission.Code(source));
    }

    public static Solution ofCommand(String line) {
        return new Solution(
                new Subject(line, 0, "command", rerun("--command " + Shell.quote(line))), new Submission.Command(line));
    }

    private static UnaryOperator<String> rerun(String arguments) {
        return input -> Shell.archery() + " check " + arguments + " --case " + Shell.quote(input);
    }
}
