package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferentialTest {
    private static final List<Contest> FEW = Contests.seeded(BoardKind.UNSORTED, 1, 20);

    static Strategy strategy(Function<Contest, Outcome> solver) {
        return new Strategy() {
            @Override
            public String id() {
                return "mine";
            }

            @Override
            public Outcome solve(Contest contest) {
                return solver.apply(contest);
            }
        };
    }

    /** Returns a strategy whose {@code solve} is right. */
    static Strategy searching(BiFunction<Contest, Progress, Outcome> search) {
        return new Strategy() {
            @Override
            public String id() {
                return "mine";
            }

            @Override
            public Outcome solve(Contest contest) {
                return Reference.plain().solve(contest);
            }

            @Override
            public Outcome search(Contest contest, Progress progress) {
                return search.apply(contest, progress);
            }
        };
    }

    @Test
    void findsAWrongSearchBesideARightSolveAndMarksTheRings() {
        Contest tied = Contest.of(new long[] {1, 1, 0}, new long[] {1, 1, 0}, 2);
        assertThat(Differential.compare(
                                searching((contest, progress) -> contest.equals(tied)
                                        ? contest.score(new long[] {2, 0, 0})
                                        : Reference.plain().solve(contest)),
                                List.of(tied))
                        .toString())
                .endsWith("""
                          differs:  ring 1 (worth 1) gets 0 in place of 2
                                    ring 0 (worth 1) gets 2 in place of 0
                          method:   search\
                        """);
    }

    @Test
    void findsAWrongAttempt() {
        Strategy strategy = new Strategy() {
            @Override
            public String id() {
                return "mine";
            }

            @Override
            public Outcome solve(Contest contest) {
                return Reference.plain().solve(contest);
            }

            @Override
            public Attempt attempt(Contest contest, Duration limit) {
                return Broken.DRAW_COUNTED_AS_WIN.attempt(contest, limit);
            }
        };
        assertThat(Differential.compare(strategy, FEW).toString()).endsWith("method:   attempt");
    }

    @Test
    void findsFalseReportsOfASearchWhoseResultIsRight() {
        Outcome foreign = Reference.plain().solve(Contests.classic().get(0));
        assertThat(withReport((best, progress) -> progress.report(best, best.margin())))
                .startsWith("agreed on 20");
        assertThat(withReport((best, progress) -> progress.report(best, best.margin() - 1)))
                .contains("reported the bound -1")
                .as("the command line prints no bound")
                .doesNotContain("shell:");
        assertThat(withReport((best, progress) -> progress.report(foreign, Long.MAX_VALUE)))
                .contains("reported an outcome of another contest");
    }

    private static String withReport(BiConsumer<Outcome, Progress> report) {
        Strategy strategy = searching((contest, progress) -> {
            Outcome best = Reference.plain().solve(contest);
            report.accept(best, progress);
            return best;
        });
        return Differential.compare(strategy, FEW).toString();
    }

    @Test
    void findsASearchThatGoesWrongWhenItIsHandedABetterOutcome() {
        Strategy strategy = searching((contest, progress) -> {
            Outcome start = Broken.DRAW_COUNTED_AS_WIN.solve(contest);
            boolean isOutdone = !progress.report(start, Long.MAX_VALUE).equals(start);
            return isOutdone ? start : Reference.plain().solve(contest);
        });
        assertThat(Differential.compare(strategy, FEW).disagreement()).isPresent();
    }

    @Test
    void tellsOfAFaultBeforeShrinkingWhichEndsEvenIfTheStrategyHangs() {
        Semaphore release = new Semaphore(0);
        List<Disagreement> told = new CopyOnWriteArrayList<>();
        Strategy strategy = strategy(contest -> {
            if (!told.isEmpty()) {
                release.acquireUninterruptibly();
            }
            return null;
        });
        Report report = new Differential(strategy, Reference.plain()).run(FEW, Duration.ofMillis(50), told::add);
        release.release();
        assertThat(told).containsExactly(report.disagreement().orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({
        "WRONG_TIE_BREAK, TIED, 3",
        "TIES_BEFORE_SPARE_ARROWS, ZERO_VALUED, 3",
        "LOST_SPARE_ARROWS, MORE_ARROWS, 1",
        "DRAW_COUNTED_AS_WIN, UNSORTED, 2",
        "OVERFLOW, HUGE_VALUED, 2"
    })
    void shrinksEachFaultToAFewRings(Broken broken, BoardKind kind, int mostRings) {
        Disagreement found = Differential.compare(broken, Contests.seeded(kind, 1, 500))
                .disagreement()
                .orElseThrow();

        assertThat(found.contest().rings()).as("%s", found).isLessThanOrEqualTo(mostRings);
        assertThat(found.contest().arrows()).as("%s", found).isLessThanOrEqualTo(4);
        assertThat(found.expected()).isEqualTo(Reference.exhaustive().solve(found.contest()));
        assertThat(Differential.compare(broken, List.of(found.contest())).disagreement())
                .isPresent();
    }

    @Test
    void catchesTheCappedZeroRingOnAll178InputsThatOverflowIt() {
        List<Contest> classic = Contests.classic();
        List<Contest> overflowing = IntStream.range(0, classic.size())
                .filter(i ->
                        ClassicAnswers.ALL.get(i).shots()[10] > classic.get(i).hits(10) + 1)
                .mapToObj(classic::get)
                .toList();

        assertThat(overflowing)
                .hasSize(178)
                .allSatisfy(contest -> assertThat(Differential.compare(Broken.CAPPED_ZERO_RING, List.of(contest))
                                .disagreement())
                        .isPresent());
        assertThat(Differential.compare(
                        Broken.CAPPED_ZERO_RING, Contests.classic().subList(0, 4_367)))
                .as("small inputs do not show it")
                .hasToString("agreed on 4367 contests, and refused 0");
    }

    @Test
    void printsAClassicContestReadyToPaste() {
        Contest contest = Contest.classic(9, new int[] {0, 0, 0, 0, 0, 0, 0, 3, 2, 4, 0});

        assertThat(Differential.compare(Broken.CAPPED_ZERO_RING, List.of(contest))
                        .toString())
                .contains("strategy 'CAPPED_ZERO_RING' is wrong")
                .contains("Contest.classic(9, new int[] {0, 0, 0, 0, 0, 0, 0, 3, 2, 4, 0})")
                .contains("archery solve 9 0,0,0,0,0,0,0,3,2,4,0 --strategy CAPPED_ZERO_RING")
                .contains("expected: [1,1,1,1,1,1,1,0,0,0,2] with margin 43");
    }

    @Test
    void printsLongLiteralsThatCompile() {
        BoardArrays board = BoardArrays.of(Contest.of(new long[] {3_000_000_000L, 1}, new long[] {0, 2}, 4));

        assertThat(board.asJava()).isEqualTo("Contest.of(new long[] {3000000000L, 1}, new long[] {0, 2}, 4)");
        assertThat(board.asArguments()).isEqualTo("0,2 --values 3000000000,1 --arrows 4");
    }

    @Test
    void countsRefusalsApart() {
        Report report = Differential.compare(
                strategy(contest -> {
                    throw new GaveUpException(GaveUpException.Reason.REFUSED, "not mine");
                }),
                FEW);

        assertThat(report.refused()).isEqualTo(20);
        assertThat(report.compared()).isZero();
        assertThat(report.disagreement()).isEmpty();
    }

    @Test
    void reportsAnythingButTheBestOutcome() {
        Outcome foreign = Reference.plain().solve(Contests.classic().get(0));

        assertThat(Differential.compare(strategy(contest -> null), FEW).toString())
                .contains("returned null");
        assertThat(Differential.compare(strategy(contest -> foreign), FEW).toString())
                .contains("another contest");
        assertThat(Differential.compare(
                                strategy(contest -> {
                                    throw new GaveUpException(GaveUpException.Reason.MEMORY, "full");
                                }),
                                FEW)
                        .toString())
                .contains("gave up: full");
    }
}
