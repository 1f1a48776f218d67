package dev.archery.testkit;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/** A method by which a caller gets an outcome from a strategy. Each can be wrong while the others are right. */
enum EntryPoint {
    // First, since the command line calls it, and since its reports can be checked even if it does not finish.
    SEARCH("search", Contest.class, Progress.class),
    SOLVE("solve", Contest.class),
    ATTEMPT("attempt", Contest.class, Duration.class),
    ATTEMPT_WITH_A_LISTENER("attempt", Contest.class, Duration.class, Attempt.Listener.class),
    /** Only for the test of a time-out. */
    SHORT_ATTEMPT("attempt", Contest.class, Duration.class);

    /** Its {@code solve} only calls {@code search}. */
    private static final String TOOLKIT = "dev.archery.knapsack.KnapsackStrategy";

    static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();
    static final Duration SHORT_LIMIT = Duration.ofMillis(50);

    final String method;

    @SuppressWarnings("ImmutableEnumChecker") // It is never changed.
    private final Class<?>[] parameters;

    EntryPoint(String method, Class<?>... parameters) {
        this.method = method;
        this.parameters = parameters;
    }

    /** Leaves out the inherited methods that only call the others. A heuristic answers only an attempt. */
    static List<EntryPoint> of(Strategy strategy) {
        if (!strategy.isExact()) {
            return List.of(ATTEMPT_WITH_A_LISTENER);
        }
        return Stream.of(SEARCH, SOLVE, ATTEMPT, ATTEMPT_WITH_A_LISTENER)
                .filter(entry -> entry.isWrittenIn(strategy.getClass()))
                .toList();
    }

    private boolean isWrittenIn(Class<?> type) {
        try {
            Class<?> author = type.getMethod(method, parameters).getDeclaringClass();
            return this == SOLVE ? !author.getName().equals(TOOLKIT) : author != Strategy.class;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("archery-core is older than the testkit", e);
        }
    }

    Outcome call(Strategy strategy, Contest contest, Progress progress) {
        return switch (this) {
            case SEARCH -> strategy.search(contest, progress);
            case SOLVE -> strategy.solve(contest);
            case ATTEMPT -> finished(strategy, strategy.attempt(contest, FOREVER), progress);
            case ATTEMPT_WITH_A_LISTENER ->
                finished(strategy, strategy.attempt(contest, FOREVER, progress::report), progress);
            case SHORT_ATTEMPT -> finished(strategy, strategy.attempt(contest, SHORT_LIMIT), progress);
        };
    }

    /** A heuristic's answer counts also if it was stopped, since many are meant to be. */
    private static Outcome finished(Strategy strategy, Attempt attempt, Progress progress) {
        progress.report(attempt.best(), attempt.bound());
        if (attempt.setback()
                .filter(setback -> strategy.isExact() || setback.reason() == GaveUpException.Reason.MEMORY)
                .isPresent()) {
            throw attempt.setback().orElseThrow();
        }
        return attempt.best();
    }
}
