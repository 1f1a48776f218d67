package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Comparator;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The stricter tests must catch what only large boards show. The fixtures are right on boards of one value. */
class LargeBoardsTest {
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
        return Differential.onLargeBoards(DifferentialTest.strategy(solver), Family.IDENTICAL, 1);
    }

    @Test
    void aRightStrategyPasses() {
        assertThat(test(LargeBoardsTest::right).disagreement()).isEmpty();
    }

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
                .contains("Family.IDENTICAL.board(70", "StackOverflowError", "verify --seed 1")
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
    void aStrategyThatIsMerelySlowIsUnfinished() {
        Report report = test(contest -> {
            while (true) {
                LiteralRules.checkInterrupt();
                LockSupport.park();
            }
        });
        assertThat(report.disagreement()).isEmpty();
        assertThat(report.unfinished()).containsExactly("identical:150", "identical:1000", "identical:10000");
    }

    @Test
    void aSearchThatIgnoresItsInterruptFailsTheStrictContract() {
        Semaphore release = new Semaphore(0);
        StrictContract contract = () -> DifferentialTest.strategy(contest -> {
            release.acquireUninterruptibly();
            return null;
        });
        assertThatThrownBy(contract::stopsWhenInterrupted).hasMessageContaining("still running");
        release.release();
    }
}
