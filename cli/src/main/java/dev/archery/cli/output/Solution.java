package dev.archery.cli.output;

import dev.archery.judge.Submission;
import dev.archery.judge.language.Source;

/**
 * A solution, and what a report calls it.
 *
 * @param arguments how the command line names it, ready to paste
 */
public record Solution(String name, String language, String arguments, Submission submission) {
    public static Solution of(Source source) {
        return new Solution(
                source.name(), source.language().id(), Shell.quote(source.name()), new Submission.Code(source));
    }

    public static Solution ofCommand(String line) {
        return new Solution(line, "command", "--command " + Shell.quote(line), new Submission.Command(line));
    }
}
