package dev.archery.cli.shared;

import dev.archery.Attempt;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Ranking;
import dev.archery.SearchResult;
import dev.archery.Strategy;
import dev.archery.cli.output.ClosingGap;
import dev.archery.cli.output.Terminal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches with the chosen strategy and time limit. Where that fails, it says what to try. */
public final class Solver implements AutoCloseable {
    public static final String MORE_HEAP = "give Java a larger heap, as with JAVA_OPTS=-Xmx8g";

    private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

    /** An attempt at a contest or a packing. */
    public interface Search<T extends SearchResult> {
        T run(Strategy strategy, Duration limit, ClosingGap gap);
    }

    private final Terminal terminal;
    private final Strategy strategy;
    private final Duration timeout;
    private final String objective;
    private final String choice;
    private final @Nullable Stats stats;

    Solver(
            Terminal terminal,
            Strategy strategy,
            @Nullable Duration timeout,
            String objective,
            String choice,
            @Nullable Stats stats) {
        this.terminal = terminal;
        this.timeout = timeout == null ? FOREVER : timeout;
        this.objective = objective;
        this.choice = choice;
        this.strategy = strategy;
        this.stats = stats;
    }

    /** Ends the command if {@link CtrlC} has cut a search short. Its result must have been printed. */
    public void endIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            terminal.out().flush();
            throw new InterruptedException();
        }
    }

    public <T extends SearchResult> T run(Search<T> search) {
        try (ClosingGap gap = new ClosingGap(terminal, objective)) {
            if (stats == null) {
                return search.run(strategy, timeout, gap);
            }
            long start = System.nanoTime();
            T result = search.run(strategy, timeout, gap);
            stats.add(result.efforts(), System.nanoTime() - start);
            return result;
        } catch (GaveUpException e) {
            throw gaveUp(e);
        } catch (Failure e) {
            throw e;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw new Failure(Exit.GAVE_UP, failure(e));
        }
    }

    /** Returns the ranking that begins with an attempt, in what is left of the limit after so many nanoseconds. */
    public Stream<Outcome> ranking(Attempt first, long nanosUsed) {
        return Ranking.from(first, strategy, timeout.minusNanos(nanosUsed));
    }

    public String failure(Throwable thrown) {
        return "strategy '" + strategy.id() + "' failed: " + thrown;
    }

    /** A result that is not proved is printed only if that was asked for, or after Ctrl-C. */
    public void requireProof(SearchResult result, boolean isBestEffort) {
        if (!result.isProved() && !isBestEffort && !Thread.currentThread().isInterrupted()) {
            throw gaveUp(result.setback().orElseThrow());
        }
    }

    /** Returns the failure of a search that has neither an answer nor the proof that there is none. */
    public Failure foundNothing(GaveUpException setback) {
        return gaveUp(setback, "; no " + choice + " was found so far, but there may be one");
    }

    /** Returns the line under a ranking that was cut short. */
    public static String incomplete(String why, long found, long wanted) {
        return "not complete: " + why + " after " + found + " of " + wanted;
    }

    public static String why(GaveUpException setback) {
        return switch (setback.reason()) {
            case TIMEOUT -> "time ran out";
            case INTERRUPTED -> "interrupted";
            case INEXACT -> "the heuristic stopped";
            case MEMORY, REFUSED -> String.valueOf(setback.getMessage());
        };
    }

    private Failure gaveUp(GaveUpException setback) {
        return gaveUp(setback, "; --best-effort gives the best " + choice + " so far");
    }

    private Failure gaveUp(GaveUpException setback, String orTheBestSoFar) {
        String other = strategy.id().equals("auto") ? "another --strategy" : "--strategy auto";
        String advice = switch (setback.reason()) {
            case REFUSED -> "; try " + other;
            case TIMEOUT -> "; try a longer --timeout or " + other + orTheBestSoFar;
            case MEMORY -> "; try " + other + ", or " + MORE_HEAP + orTheBestSoFar;
            case INEXACT -> "; try " + other + orTheBestSoFar;
            case INTERRUPTED -> "";
        };
        return new Failure(Exit.GAVE_UP, "gave up: " + setback.getMessage() + advice);
    }

    /** Prints the statistics, if they are wanted. They matter most where the command gives up. */
    @Override
    public void close() {
        if (stats != null) {
            terminal.out().flush();
            stats.lines().forEach(terminal::note);
        }
    }
}
