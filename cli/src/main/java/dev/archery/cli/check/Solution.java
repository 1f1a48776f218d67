package dev.archery.cli.check;

import dev.archery.cli.output.Shell;
import dev.archery.judge.Submission;
import dev.archery.judge.language.Source;
import dev.archery.judge.report.Subject;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;

/** A solution, and what a report calls it. */
record Solution(Subject subject, Submission submission) {
    /** Takes those of one file, which are told apart by their lines if there are several. */
    static List<Solution> of(List<Source> sources, Charset charset) {
        String encoding = charset.equals(StandardCharsets.UTF_8) ? "" : " --encoding " + charset.name();
        return sources.stream()
                .map(source -> new Solution(
                        new Subject(
                                source.name(),
                                sources.size() > 1 ? source.line() : 0,
                                source.language().id(),
                                rerun(Shell.quote(source.name()) + encoding)),
                        new Submission.Code(source)))
                .toList();
    }

    static Solution ofCommand(String line) {
        return new Solution(
                new Subject(line, 0, "command", rerun("--command " + Shell.quote(line))), new Submission.Command(line));
    }

    private static UnaryOperator<String> rerun(String arguments) {
        return input -> Shell.archery() + " check " + arguments + " --case " + Shell.quote(input);
    }
}
