package dev.archery.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.internal.Auto;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;

/** The bodies of the contract's tests, kept out of the interface so that they are no API. */
final class ContractChecks {
    private static final long SEED = 92342;
    private static final int BOARDS_OF_A_KIND = 1_000;
    private static final int THREADS = 4;

    private ContractChecks() {}

    static void hasAnId(Strategy strategy) {
        assertFalse(strategy.id() == null || strategy.id().isBlank(), "the id is blank");
        assertNotEquals(Auto.ID, strategy.id(), "the id is reserved");
    }

    static void agrees(Strategy strategy, BoardKind kind) {
        agrees(strategy, Contests.seeded(kind, SEED, BOARDS_OF_A_KIND));
    }

    static void agrees(Strategy strategy, List<Contest> contests) {
        requireAgreement(Differential.compare(strategy, contests), "");
    }

    static void isThreadSafe(Strategy strategy) {
        Phaser start = new Phaser(THREADS);
        List<CompletableFuture<Report>> reports = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            List<Contest> contests = mixture(SEED + thread);
            reports.add(CompletableFuture.supplyAsync(
                    () -> {
                        start.arriveAndAwaitAdvance();
                        return Differential.compare(strategy, contests);
                    },
                    task -> new Thread(task).start()));
        }
        for (Report report : reports.stream().map(CompletableFuture::join).toList()) {
            requireAgreement(report, "while " + THREADS + " threads share it, ");
        }
    }

    private static List<Contest> mixture(long seed) {
        Random random = new Random(seed);
        List<Contest> classic = Contests.classic();
        List<Contest> contests = new ArrayList<>(Contests.seeded(BoardKind.UNSORTED, seed, 2_000));
        random.ints(20_000, 0, classic.size()).forEach(index -> contests.add(classic.get(index)));
        Collections.shuffle(contests, random);
        return contests;
    }

    static void keepsAnInterrupt(Strategy strategy) {
        Contest contest = mixture(SEED).stream()
                .filter(offered ->
                        Differential.compare(strategy, List.of(offered)).refused() == 0)
                .findFirst()
                .orElseGet(() -> abort("the strategy refuses all of these contests"));
        Outcome best = Reference.plain().solve(contest);
        boolean kept;
        Thread.currentThread().interrupt();
        try {
            assertEquals(best, strategy.solve(contest), () -> "when interrupted, on " + contest);
        } catch (GaveUpException e) {
            assertEquals(Reason.INTERRUPTED, e.reason());
        } finally {
            kept = Thread.interrupted();
        }
        assertTrue(kept, "the strategy cleared the interrupt flag");
    }

    private static void requireAgreement(Report report, String circumstance) {
        if (report.disagreement().isPresent()) {
            throw new AssertionError(circumstance + report);
        }
        assumeTrue(report.compared() > 0, "the strategy refuses all of these contests");
    }
}
