package dev.archery.judge.language;

import dev.archery.Contest;
import dev.archery.judge.run.DriverRunner;
import dev.archery.judge.run.Program;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Makes a source file ready to run. To add a language, write one of these and a driver that speaks the protocol of
 * {@link DriverRunner}, and list it in {@link Languages}.
 */
public interface Language {
    /** Returns its name in reports, and after a code fence in Markdown. */
    String id();

    List<String> extensions();

    /** Returns what finds the definition of a {@code solution} in this language, and in as few others as can be. */
    Pattern declaration();

    /** Returns a solution that always answers {@code [-1]}. If even that cannot be run, the tools are broken. */
    String trivialSolution();

    /** Returns nothing for a language in which a file runs no code of its own while it loads. */
    default Optional<TopLevel> topLevel(Source source) {
        return Optional.empty();
    }

    /** Puts the solution and its driver in the workspace, and compiles them if need be. */
    Program prepare(Build build) throws IOException, InterruptedException;

    /** Looks for faults that need not show in an answer. It is called once the answers are judged. */
    default void inspect(Build build, List<Contest> inputs) throws IOException, InterruptedException {}
}
