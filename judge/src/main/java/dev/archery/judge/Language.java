package dev.archery.judge;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/**
 * Makes a source file ready to run. To add a language, write one of these and a driver that speaks the protocol of
 * {@link DriverRunner}, and list it in {@link #of}.
 */
interface Language {
    List<String> extensions();

    /** Puts the solution and its driver in the workspace, and compiles them if need be. */
    Program prepare(Submission.Source source, Workspace workspace) throws IOException, InterruptedException;

    static Language of(Submission.Source source) {
        for (Language language : List.of(new Java(), new Python(), new JavaScript(), new Cpp())) {
            if (language.extensions().stream().anyMatch(source.name().toLowerCase(Locale.ROOT)::endsWith)) {
                return language;
            }
        }
        throw new UnusableException(
                source.name() + " is not a .java, .py, .js or .cpp file; for any other language use --command");
    }
}
