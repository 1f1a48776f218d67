package dev.archery.cli.shared;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.cli.output.ClosingGap;
import dev.archery.cli.output.Terminal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Solves contests with the chosen strategy and time limit. Where that fails, it says what to try. */
public final class Solver {
    public static final String MORE_HEAP = "give Java a larger heap, as with JAVA_OPTS=-Xmx8g";

    private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

    private final Terminal terminal;
    private final Strategy strategy;
    private final Duration limit;
    private final boolean bestEffort;

    public Solver(Terminal terminal, Strategies strategies, String id, @Nullable Duration timeout, boolean bestEffort) {
        this.terminal = terminal;
        this.bestEffort = bestEffort;
        // An attempt with a limit can leave a deaf plug-in behind, at the price of a thread for each contest. Archery's
        // own strategies heed an interrupt, which in a long batch is many times cheaper.
        boolean interruptSuffices = timeout != null && !Plugins.areAmong(strategies);
        strategy = timeout != null && interruptSuffices
                ? Strategies.withTimeout(strategies.get(id), timeout)
                : strategies.get(id);
        limit = timeout == null || interruptSuffices ? FOREVER : timeout;
    }

    /** Hands the result on. After Ctrl-C that is the best so far, and nothing more is to be solved. */
    public void solve(Contest contest, Consumer<Attempt> results) throws InterruptedException {
        CtrlC ctrlC = CtrlC.interruptsThisThread();
        try (ctrlC) {
            Attempt attempt = attempt(contest);
            boolean interrupted = Thread.interrupted();
            if (!attempt.isProved() && !bestEffort && !interrupted) {
                throw gaveUp(attempt.setback().orElseThrow());
            }
            results.accept(attempt);
            if (interrupted) {
                terminal.out().flush();
                throw new InterruptedException();
            }
        }
    }

    private Attempt attempt(Contest contest) {
        try (ClosingGap gap = new ClosingGap(terminal)) {
            return strategy.attempt(contest, limit, gap::show);
        } catch (GaveUpException e) {
            throw gaveUp(e);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw new Failure(Exit.GAVE_UP, "strategy '" + strategy.id() + "' failed: " + e);
        }
    }

    private Failure gaveUp(GaveUpException setback) {
        String other = strategy.id().equals("auto") ? "another --strategy" : "--strategy auto";
        String orTheBestSoFar = "; --best-effort gives the best placement so far";
        String advice = switch (setback.reason()) {
            case REFUSED -> "; try " + other;
            case TIMEOUT -> "; try a longer --timeout or " + other + orTheBestSoFar;
            case MEMORY -> "; try " + other + ", or " + MORE_HEAP + orTheBestSoFar;
            case INTERRUPTED -> "";
        };
        return new Failure(Exit.GAVE_UP, "gave up: " + setback.getMessage() + advice);
    }
}
