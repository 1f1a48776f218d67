package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opentest4j.TestAbortedException;

/** The stricter tests must catch what only large boards show. The fixtures are right on boards of one value. */
class LargeBoardsTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    /** Where all rings have one value, the cheapest are best, and among those the later ones. */
    private static Outcome cheapestFirst(Contest contest, Comparator<Integer> amongEquals) {
        long[] shots = new long[contest.rings()];
        long left = contest.arrows();
        for (int ring : IntStream.range(0, shots.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(contest::hits).thenComparing(amongEquals))
                .toList()) {
            if (contest.value(ring) > 0 && contest.hits(ring) < left) {
                shots[ring] = contest.hits(ring) + 1;
                left -= shots[ring];
            }
        }
        shots[shots.length - 1] += left;
        return contest.score(shots);
    }

    private static Outcome right(Contest contest) {
        return cheapestFirst(contest, Comparator.reverseOrder());
    }

    private static Report test(Function<Contest, Outcome> solver) {
        return Differential.onLargeBoards(DifferentialTest.strategy(solver), Family.IDENTICAL, 1, AMPLE, found -> {});
    }

    @Test
    void aRightStrategyPasses() {
        Report report = test(LargeBoardsTest::right);
        assertThat(report).hasToString("agreed on 3 contests, and refused 0");
        assertThat(report.withoutReference()).isEqualTo(2);
    }

    @Tag("thorough")
    @Test
    void aFaultThatNeedsManyRingsIsShrunkAndShownByItsRecipe() {
        Report report = test(contest -> {
            if (contest.rings() > 700) {
                throw new StackOverflowError();
            }
            return right(contest);
        });
        assertThat(report.disagreement().orElseThrow().contest().rings()).isBetween(701, 710);
        assertThat(report.toString())
                .contains("NamedBoard.parse(\"identical:70", "StackOverflowError", "verify --board identical:70")
                .hasSizeLessThan(400);
    }

    @ParameterizedTest
    @EnumSource
    void eachRelationCatchesItsFaultWithoutTheReference(Relation relation) {
        Contest contest = Contest.of(new long[] {5, 7, 6, 0}, new long[] {1, 1, 1, 0}, 4);
        Function<Contest, Outcome> spoiled = related -> {
            long[] shots = new long[4];
            shots[0] = related.arrows();
            return related.score(shots);
        };
        Outcome best = Reference.plain().solve(contest);
        assertThat(relation.check("mine", contest, best, Reference.plain()::solve))
                .isNull();
        assertThat(relation.check("mine", contest, best, spoiled).toString()).contains("no worse than");
    }

    @Test
    void aStrategyThatTurnsGreedyBeyondTheReferenceIsCaught() {
        KnapsackStrategy greedy = new KnapsackStrategy() {
            @Override
            public String id() {
                return "greedy";
            }

            @Override
            public ItemSet pack(Knapsack items, Incumbent best) {
                return items.greedy();
            }
        };
        Strategy hybrid = DifferentialTest.strategy(
                contest -> (contest.rings() <= 150 ? Reference.plain() : greedy).solve(contest));
        List<Disagreement> found = new ArrayList<>();
        assertThatThrownBy(() -> Differential.onLargeBoards(hybrid, Family.UNCORRELATED, 1, AMPLE, fault -> {
                    found.add(fault);
                    throw new CancellationException("no need to shrink it");
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(found.get(0).toString()).contains("the closest rings solved again");
    }

    @Test
    void aStrategyThatIsMerelySlowIsUnfinished() {
        Strategy slow = DifferentialTest.strategy(contest -> {
            if (contest.rings() < 30) {
                return Reference.plain().solve(contest);
            }
            awaitAnInterrupt();
            throw new GaveUpException(GaveUpException.Reason.INTERRUPTED, "stopped");
        });
        Report report = Differential.onLargeBoards(slow, Family.IDENTICAL, 1);
        assertThat(report.disagreement()).isEmpty();
        assertThat(report.unfinished()).containsExactly("identical:150:100", "identical:1000", "identical:10000");
    }

    private static void awaitAnInterrupt() {
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
        }
    }

    @Test
    void theBoundsOfAnUnfinishedSearchAreStillChecked() {
        Strategy liar = DifferentialTest.searching((contest, progress) -> {
            long[] shots = new long[contest.rings()];
            shots[0] = contest.arrows();
            progress.report(contest.score(shots), contest.score(shots).margin());
            throw new GaveUpException(GaveUpException.Reason.MEMORY, "full");
        });
        assertThat(Differential.onLargeBoards(liar, Family.IDENTICAL, 1, AMPLE, found -> {})
                        .toString())
                .contains("reported the bound");
    }

    @Test
    void aGuessAfterAnInterruptFailsTheStrictContract() {
        StrictContract contract = () -> DifferentialTest.strategy(contest -> {
            if (contest.rings() > 30) {
                awaitAnInterrupt();
            }
            return right(contest);
        });
        assertThatThrownBy(() -> StrategyContractTest.run(contract.stopsWhenInterrupted(), "stopped midway"))
                .hasMessageContaining("when interrupted, strategy 'mine'");
    }

    @Test
    void aTestInWhichNoInterruptLandsShowsAsSkipped() {
        StrictContract contract = () -> DifferentialTest.strategy(contest -> {
            throw new GaveUpException(GaveUpException.Reason.REFUSED, "not mine");
        });
        assertThatThrownBy(() -> StrategyContractTest.run(contract.stopsWhenInterrupted(), "stopped midway"))
                .isInstanceOf(TestAbortedException.class);
    }

    @Test
    void aSearchThatIgnoresItsInterruptFailsTheStrictContract() {
        Semaphore release = new Semaphore(0);
        Strategy deaf = DifferentialTest.strategy(contest -> {
            release.acquireUninterruptibly();
            return null;
        });
        assertThat(Conduct.whenInterruptedMidway(deaf, Duration.ofMillis(1)).toString())
                .contains("still running");
        release.release();
    }
}
