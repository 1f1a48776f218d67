package dev.archery.cli;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.cli.output.Progress;
import dev.archery.cli.output.Terminal;
import dev.archery.testkit.BoardKind;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Report;
import java.io.IOException;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Test every installed strategy against the reference, on all classic inputs and seeded boards.",
        footer = {"%nExample:", "  archery verify --seed 7 --plugin my-strategy.jar"})
final class VerifyCommand implements Action {
    private static final int BOARDS_OF_A_KIND = 2_000;
    private static final int SECONDS_FOR_A_CONTEST = 10;

    @Option(names = "--seed", paramLabel = "S", description = "Seed of the random boards. Default: 1.")
    long seed = 1;

    @Mixin
    Plugins plugins = new Plugins();

    @Override
    public int run(Terminal terminal) throws IOException, InterruptedException {
        List<Strategy> strategies = plugins.load().all();
        List<Contest> contests = new ArrayList<>(Contests.classic());
        for (BoardKind kind : BoardKind.values()) {
            contests.addAll(Contests.seeded(kind, seed, BOARDS_OF_A_KIND));
        }
        boolean wrong = false;
        boolean stuck = false;
        for (Strategy strategy : strategies) {
            Watched watched = new Watched(strategy);
            Report report;
            try (Progress progress = Progress.of(terminal, strategy.id(), contests.size())) {
                report = compare(watched, contests, progress);
            }
            stuck |= report == null;
            wrong |= report != null && report.disagreement().isPresent();
            terminal.out().println(strategy.id() + ": " + summary(report, watched));
            terminal.out().flush();
        }
        return wrong ? Exit.WRONG : stuck ? Exit.GAVE_UP : Exit.DONE;
    }

    private String summary(@Nullable Report report, Watched strategy) {
        if (report == null) {
            return "no answer after " + SECONDS_FOR_A_CONTEST + " s on " + strategy.latest;
        }
        if (report.disagreement().isPresent()) {
            return "WRONG (seed " + seed + ")\n" + report;
        }
        String refused = report.refused() == 0 ? "" : String.format(Locale.ROOT, "; refused %,d", report.refused());
        return String.format(Locale.ROOT, "right on %,d contests (seed %d)%s", report.compared(), seed, refused);
    }

    /** Returns null if the strategy is stuck. It gets a thread of its own, since a plug-in may ignore interrupts. */
    private static @Nullable Report compare(Watched strategy, List<Contest> contests, Progress progress)
            throws InterruptedException {
        FutureTask<Report> comparison = new FutureTask<>(() -> Differential.compare(strategy, contests));
        Thread thread = new Thread(comparison, "archery-verify");
        thread.setDaemon(true);
        thread.start();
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
