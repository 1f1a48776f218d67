package dev.archery.web;

import dev.archery.judge.text.Text;
import dev.archery.judge.verdict.Counterexample;
import dev.archery.judge.verdict.Diagnosis;
import dev.archery.judge.verdict.Fault;
import java.util.Optional;
import java.util.regex.Pattern;

/** The failures for which the browser may be to blame, and so the solution is not. */
final class Doubts {
    /** Python's own limit on recursion is the same here as on the site, and has other words. */
    private static final Pattern SPACE = Pattern.compile(
            "(?i)call stack size|too much recursion|stack overflow|MemoryError|out of memory|allocation failed|interpreter stopped");

    private static final Pattern SYSTEM = Pattern.compile(
            "start new thread|OSError|[Ee]mscripten|(Buffer|setImmediate) is not defined|find variable: (Buffer|setImmediate)|not available in a browser|too large to convert to C");

    private Doubts() {}

    static Optional<Text> about(Counterexample found) {
        return found.got() == null ? about(new Diagnosis(found.fault(), found.cause())) : Optional.empty();
    }

    static Optional<Text> about(Diagnosis failure) {
        String cause = failure.cause().toString();
        if (failure.fault() == Fault.TIMEOUT) {
            return Optional.of(Text.of("page.doubt.time"));
        } else if (SPACE.matcher(cause).find()) {
            return Optional.of(Text.of("page.doubt.space"));
        }
        return SYSTEM.matcher(cause).find() ? Optional.of(Text.of("page.doubt.system")) : Optional.empty();
    }
}
