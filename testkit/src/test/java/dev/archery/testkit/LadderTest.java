package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    /** Takes up to some number of rings, and gives the greedy placement at some sizes. */
    private static Strategy limited(int maxRings, IntPredicate isWrongAt) {
        return DifferentialTest.strategy(contest -> {
            if (contest.rings() > maxRings) {
                throw new GaveUpException(GaveUpException.Reason.REFUSED, "too many rings");
            }
            return isWrongAt.test(contest.rings())
                    ? greedy(contest)
                    : Reference.plain().solve(contest);
        });
    }

    private static Outcome greedy(Contest contest) {
        return Reference.plain().attempt(contest, Duration.ZERO).best();
    }

    private static Report climb(Strategy strategy, boolean isOfPackings, Duration limit) {
        NamedBoardCheck check = new NamedBoardCheck(strategy, limit, found -> {
            throw new CancellationException("wrong on " + found.contest().rings());
        });
        return Ladder.climb(check, LadderFamily.LOOSE, isOfPackings, 1, limit);
    }

    @Test
    void noStepIsWideAndBothSidesOfEachWordSizeAreThere() {
        List<Integer> sizes = Ladder.SIZES;

        assertThat(sizes).startsWith(1, 2, 3).contains(31, 32, 33, 34, 63, 64, 65, 66, 127, 128, 129, 130);
        assertThat(IntStream.range(1, sizes.size()))
                .allMatch(step -> sizes.get(step) <= 1 + sizes.get(step - 1) * (sizes.get(step - 1) < 256 ? 1.1 : 1.5));
    }

    @ParameterizedTest
    @EnumSource
    void theReferenceSolvesEachBoardAndTheGreedySetDoesNot(LadderFamily family) {
        for (int size : Ladder.SIZES) {
            Items items = family.items(size - 1, size);

            assertThat(LargeBoardCheck.hasReference(items.contest()))
                    .as("%d", size)
                    .isTrue();
            assertThat(PackingReference.canSolve(items)).as("%d", size).isTrue();
            assertThat(size >= LadderFamily.MIN_SIZE_NOT_GREEDY && LadderFamily.isGreedyBest(items))
                    .as("%d", size)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {36, 100, 301})
    void theLargestSizeThatAStrategyTakesIsFoundAndTested(int maxRings) {
        assertThat(climb(limited(maxRings, size -> false), false, AMPLE).largestInFull())
                .isEqualTo(maxRings);
        // Without the toolkit, a packing is a contest with one more ring.
        assertThat(climb(limited(maxRings, size -> false), true, AMPLE).largestInFull())
                .isEqualTo(maxRings - 1);

        Strategy wrongAtItsLimit = limited(maxRings, size -> size == maxRings);
        assertThatThrownBy(() -> climb(wrongAtItsLimit, false, AMPLE)).hasMessage("wrong on " + maxRings);
        assertThat(climb(wrongAtItsLimit, true, AMPLE).fault().orElseThrow())
                .contains("verify --board pack:ladder-loose:" + maxRings + "@");
    }

    @Test
    void aStrategyThatRunsOutOfMemoryEndsTheLadderWithoutAFault() {
        Strategy small = DifferentialTest.strategy(contest -> {
            if (contest.rings() > 30) {
                throw new GaveUpException(GaveUpException.Reason.MEMORY, "full");
            }
            return Reference.plain().solve(contest);
        });

        Report report = climb(small, false, AMPLE);

        assertThat(report.fault()).isEmpty();
        assertThat(report.largestInFull()).isEqualTo(30);
        assertThat(report.unfinished()).containsExactly("ladder-loose:31@16", "ladder-loose:31@17");
    }
}
