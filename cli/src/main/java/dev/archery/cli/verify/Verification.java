package dev.archery.cli.verify;

import dev.archery.Contest;
import dev.archery.Strategy;
import dev.archery.cli.output.Terminal;
import dev.archery.cli.output.TerminalProgress;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.testkit.BoardKind;
import dev.archery.testkit.Conduct;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Disagreement;
import dev.archery.testkit.Family;
import dev.archery.testkit.Packings;
import dev.archery.testkit.Report;
import dev.archery.testkit.Shortfall;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Runs all of the testkit's tests on one strategy, up to its first fault. */
final class Verification {
    private static final int BOARDS_OF_A_KIND = 2_000;
    private static final int SECONDS_FOR_A_CONTEST = 10;

    private final Terminal terminal;
    private final Strategy strategy;
    private final long seed;
    private final Duration boardTime;
    private final Consumer<String> out;
    private final List<Contest> contests = new ArrayList<>(Contests.classic());
    private final AtomicInteger begun = new AtomicInteger();
    private volatile boolean isWrong;

    /** The verdict goes to {@code out}, in one part or several. */
    Verification(Terminal terminal, Strategy strategy, long seed, Duration boardTime, Consumer<String> out) {
        this.terminal = terminal;
        this.strategy = strategy;
        this.seed = seed;
        this.boardTime = boardTime;
        this.out = out;
        for (BoardKind kind : BoardKind.values()) {
            contests.addAll(Contests.seeded(kind, seed, BOARDS_OF_A_KIND));
        }
    }

    /** Returns the exit status. */
    int run() throws InterruptedException {
        Report small = onSmallBoards();
        if (small == null) {
            out.accept(strategy.id() + ": no answer after " + SECONDS_FOR_A_CONTEST + " s on "
                    + contests.get(Math.max(0, begun.get() - 1)));
            return Exit.GAVE_UP;
        }
        List<String> unchecked = new ArrayList<>();
        List<Report> large = new ArrayList<>();
        Packings.Verdict packings =
                Packings.compare(strategy, seed, small.disagreement().isEmpty() ? BOARDS_OF_A_KIND : 0);
        Optional<String> fault = small.disagreement()
                .map(Object::toString)
                .or(packings::fault)
                .or(() -> Conduct.fault(strategy, unchecked::add))
                .or(() -> onLargeBoards(large));
        if (fault.isPresent()) {
            sayThatItIsWrong();
            out.accept(fault.get());
            return Exit.WRONG;
        }
        if (small.compared() + sum(large, Report::compared) == 0) {
            out.accept(strategy.id() + ": NOT CHECKED, since it refused or did not finish every contest");
            return Exit.GAVE_UP;
        }
        sayWhatWasChecked(small, packings, large);
        unchecked.forEach(what -> out.accept("  not checked: " + what));
        return Exit.DONE;
    }

    private void sayThatItIsWrong() {
        if (!isWrong) {
            isWrong = true;
            out.accept(strategy.id() + ": WRONG (seed " + seed + ")");
        }
    }

    /** The verdict does not wait for the shrinking. */
    private Consumer<Disagreement> atOnce(TerminalProgress progress) {
        return found -> progress.makeWayFor(this::sayThatItIsWrong);
    }

    private void sayWhatWasChecked(Report small, Packings.Verdict packings, List<Report> large) {
        say(
                "%s: %s on %,d contests (seed %d)%s",
                strategy.id(),
                strategy.isExact() ? "right" : "a heuristic, with valid answers and true bounds",
                small.compared(),
                seed,
                refusals(small.refused()));
        sayHowFar(small.shortfall());
        say("  and on %,d packings%s", packings.compared(), refusals(packings.refused()));
        sayHowFar(packings.shortfall());
        say("  and on %d large boards%s", sum(large, Report::compared), refusals(sum(large, Report::refused)));
        sayHowFar(large.stream().map(Report::shortfall).reduce(Shortfall.NONE, Shortfall::plus));
        List<String> firstUnfinished = large.stream()
                .flatMap(report -> report.unfinished().stream().limit(1))
                .toList();
        if (!firstUnfinished.isEmpty()) {
            say("  unfinished from %s", String.join(", ", firstUnfinished));
            say(
                    "  not checked: those boards and the larger ones of their families, %d in all; if time ran out, raise --board-time",
                    sum(large, report -> report.unfinished().size()));
        }
        if (sum(large, Report::withoutReference) > 0) {
            say(
                    "  checked only in part: %d of the large boards, which are too large for the reference",
                    sum(large, Report::withoutReference));
        }
    }

    private void sayHowFar(Shortfall shortfall) {
        if (shortfall.answers() > 0) {
            say("    %s", shortfall);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void say(String format, Object... arguments) {
        out.accept(String.format(Locale.ROOT, format, arguments));
    }

    private static long sum(List<Report> reports, ToLongFunction<Report> count) {
        return reports.stream().mapToLong(count).sum();
    }

    private static String refusals(long count) {
        return count == 0 ? "" : String.format(Locale.ROOT, "; refused %,d", count);
    }

    private Optional<String> onLargeBoards(List<Report> reports) {
        try (TerminalProgress progress =
                TerminalProgress.of(terminal, strategy.id() + ", large boards", Family.values().length)) {
            for (Family family : Family.values()) {
                progress.reach(reports.size());
                Report report = Differential.onLargeBoards(strategy, family, seed, boardTime, atOnce(progress));
                reports.add(report);
                if (report.disagreement().isPresent()) {
                    return report.disagreement().map(Object::toString);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns null if the strategy is stuck. It gets a thread of its own, since a plug-in may ignore interrupts. */
    private @Nullable Report onSmallBoards() throws InterruptedException {
        Iterable<Contest> counted =
                () -> contests.stream().peek(contest -> begun.incrementAndGet()).iterator();
        try (TerminalProgress progress = TerminalProgress.of(terminal, strategy.id(), contests.size())) {
            FutureTask<Report> comparison =
                    new FutureTask<>(() -> Differential.compare(strategy, counted, atOnce(progress)));
            Thread thread = new Thread(comparison, "archery-verify");
            thread.setDaemon(true);
            thread.start();
            for (int seen = 0, idleTenths = 0; isWrong || idleTenths < 10 * SECONDS_FOR_A_CONTEST; ) {
                try {
                    return comparison.get(100, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    idleTenths = begun.get() == seen ? idleTenths + 1 : 0;
                    seen = begun.get();
                    progress.reach(seen);
                } catch (ExecutionException e) {
                    throw new Failure(Exit.GAVE_UP, "strategy '" + strategy.id() + "' failed: " + e.getCause());
                }
            }
            comparison.cancel(true);
            return null;
        }
    }
}
