package dev.archery.cli;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.cli.output.Progress;
import dev.archery.cli.output.Terminal;
import dev.archery.testkit.BoardKind;
import dev.archery.testkit.Conduct;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Family;
import dev.archery.testkit.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Runs all of the testkit's tests on a strategy, up to its first fault. */
final class Verification {
    private static final int BOARDS_OF_A_KIND = 2_000;
    private static final int SECONDS_FOR_A_CONTEST = 10;

    record Result(int status, String text) {}

    private final Terminal terminal;
    private final long seed;
    private final List<Contest> contests = new ArrayList<>(Contests.classic());

    Verification(Terminal terminal, long seed) {
        this.terminal = terminal;
        this.seed = seed;
        for (BoardKind kind : BoardKind.values()) {
            contests.addAll(Contests.seeded(kind, seed, BOARDS_OF_A_KIND));
        }
    }

    Result of(Strategy strategy) throws InterruptedException {
        Watched watched = new Watched(strategy);
        Report small = compare(watched);
        if (small == null) {
            return new Result(Exit.GAVE_UP, "no answer after " + SECONDS_FOR_A_CONTEST + " s on " + watched.latest);
        }
        Optional<String> fault = small.disagreement().map(Object::toString).or(() -> Conduct.fault(strategy));
        long large = 0;
        long refused = 0;
        List<String> unfinished = new ArrayList<>();
        try (Progress progress = Progress.of(terminal, strategy.id() + ", large boards", Family.values().length)) {
            List<Family> families = List.of(Family.values());
            for (int done = 0; fault.isEmpty() && done < families.size(); done++) {
                progress.reach(done);
                Family family = families.get(done);
                Report report = Differential.onLargeBoards(strategy, family, seed);
                fault = report.disagreement().map(Object::toString);
                large += report.compared();
                refused += report.refused();
                report.unfinished().stream().findFirst().ifPresent(unfinished::add);
            }
        }
        if (fault.isPresent()) {
            return new Result(Exit.WRONG, "WRONG (seed " + seed + ")\n" + fault.get());
        }
        return new Result(
                Exit.DONE,
                String.format(
                                Locale.ROOT,
                                "right on %,d contests (seed %d)%s\n  and on %d large boards%s",
                                small.compared(),
                                seed,
                                refusals(small.refused()),
                                large,
                                refusals(refused))
                        + (unfinished.isEmpty() ? "" : "\n  unfinished from " + String.join(", ", unfinished)));
    }

    private static String refusals(long count) {
        return count == 0 ? "" : String.format(Locale.ROOT, "; refused %,d", count);
    }

    /** Returns null if the strategy is stuck. It gets a thread of its own, since a plug-in may ignore interrupts. */
    private @Nullable Report compare(Watched strategy) throws InterruptedException {
        FutureTask<Report> comparison = new FutureTask<>(() -> Differential.compare(strategy, contests));
        Thread thread = new Thread(comparison, "archery-verify");
        thread.setDaemon(true);
        thread.start();
        try (Progress progress = Progress.of(terminal, strategy.id(), contests.size())) {
            for (long seen = 0, idleTenths = 0; idleTenths < 10 * SECONDS_FOR_A_CONTEST; ) {
                try {
                    return comparison.get(100, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    long offered = strategy.offered.get();
                    idleTenths = offered == seen ? idleTenths + 1 : 0;
                    seen = offered;
                    progress.reach(Math.min(seen, contests.size()));
                } catch (ExecutionException e) {
                    throw new Failure(Exit.GAVE_UP, "strategy '" + strategy.id() + "' failed: " + e.getCause());
                }
            }
        }
        comparison.cancel(true);
        return null;
    }

    /** Counts the contests that a strategy is offered. */
    private static final class Watched implements Strategy {
        private final Strategy strategy;
        private final AtomicLong offered = new AtomicLong();
        private volatile @Nullable Contest latest;

        Watched(Strategy strategy) {
            this.strategy = strategy;
        }

        @Override
        public String id() {
            return strategy.id();
        }

        @Override
        public Optional<String> refusal(Contest contest) {
            offered.incrementAndGet();
            latest = contest;
            return strategy.refusal(contest);
        }

        @Override
        public Outcome solve(Contest contest) {
            return strategy.solve(contest);
        }
    }
}
