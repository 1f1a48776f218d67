package dev.archery.testkit;

import dev.archery.Outcome;
import java.util.List;

/** The reference's answers to the puzzle's inputs, computed once for all tests. */
final class ClassicAnswers {
    /** In the order of {@link Contests#classic}. */
    static final List<Outcome> ALL =
            Contests.classic().stream().map(Reference.plain()::solve).toList();

    private ClassicAnswers() {}
}
