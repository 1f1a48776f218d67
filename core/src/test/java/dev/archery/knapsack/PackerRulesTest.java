package dev.archery.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.DepthFirst;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategies;
import dev.archery.knapsack.Packing.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How the rules behave at their edges. {@code RulesPropertyTest} compares their answers with brute force. */
class PackerRulesTest {
    private static final long TRILLION = 1_000_000_000_000L;

    private record Item(long value, long weight, long volume) {}

    private static final Packer<Item> PACKER =
            Packer.of(Item::value, Item::weight).withStrategy(new DepthFirst());
    private static final Packer<Item> EXACT = PACKER.withFit(Fit.EXACTLY);
    private static final Packer<Item> ENDLESS = PACKER.withQuantity(item -> Packer.UNLIMITED);
    private static final List<Item> THREE = List.of(new Item(9, 6, 1), new Item(8, 5, 1), new Item(1, 4, 1));

    private static List<Item> correlated(int size) {
        Random random = new Random(1);
        return Stream.generate(() -> random.longs(2, 1, 1_000).toArray())
                .map(uses -> new Item(uses[0] + uses[1] + random.nextInt(200), uses[0], uses[1]))
                .limit(size)
                .toList();
    }

    @Test
    void noChoiceIsNeitherTheEmptyChoiceNorNoneFoundInTime() {
        Packing empty = EXACT.best(THREE, 0);
        Packing none = EXACT.best(THREE, 7);
        Packing notYet = EXACT.attempt(THREE, 7, Duration.ZERO);

        assertThat(empty.status()).isEqualTo(Status.OPTIMAL);
        assertThat(empty.items()).isEmpty();
        assertThat(none).hasToString("Packing[INFEASIBLE]");
        assertThat(notYet.status()).isEqualTo(Status.UNKNOWN);
        assertThat(notYet.bound()).isNotNegative();
        for (Runnable question : List.<Runnable>of(
                none::items, none::profit, none::weight, none::bound, () -> none.count(0), () -> none.select(THREE))) {
            assertThatThrownBy(question::run)
                    .isInstanceOf(NoSuchElementException.class)
                    .hasMessage("no choice meets the rules");
        }
        assertThatThrownBy(notYet::items).hasMessage("no choice was found: the time limit of 0 s ran out");
    }

    @Test
    void aRankingUnderATimeLimitEndsBySayingWhatRanOut() {
        assertThat(EXACT.ranking(THREE, 7)).isEmpty();
        assertThat(EXACT.attemptRanking(THREE, 9, Duration.ofDays(1)).map(Packing::status))
                .containsExactly(Status.OPTIMAL, Status.INFEASIBLE);
        assertThat(PACKER.attemptRanking(THREE, 9, Duration.ZERO).map(Packing::status))
                .containsExactly(Status.FEASIBLE);
    }

    @Test
    void aRankingOfEqualItemsAndOfCopiesListsEachChoiceOnce() {
        List<Item> twins = Collections.nCopies(2, new Item(1, 1, 0));

        assertThat(PACKER.withQuantity(item -> 6).ranking(twins, 100).parallel().map(Packing::toString))
                .hasSize(7 * 7)
                .doesNotHaveDuplicates();
    }

    @Test
    void aCoverWithUnlimitedCopiesHasAnEndlessRanking() {
        Packer<Item> cover = ENDLESS.withFit(Fit.AT_LEAST).minimizing();

        assertThat(cover.ranking(List.of(new Item(7, 5, 0)), 11)
                        .skip(1_000)
                        .findFirst()
                        .orElseThrow()
                        .profit())
                .isEqualTo(7 * 1_003);
    }

    @Test
    void unlimitedCopiesMayBeMoreThanAnyQuantity() {
        List<Item> items = List.of(new Item(2, 3, 0), new Item(2, 3, 0), new Item(1, 2, 0));

        assertThat(ENDLESS.best(items, 3 * TRILLION + 2).profit()).isEqualTo(2 * TRILLION + 1);
        assertThat(ENDLESS.withFit(Fit.EXACTLY).best(items, 3 * TRILLION + 1).profit())
                .isEqualTo(2 * TRILLION);
    }

    @Test
    void unlimitedCopiesAreRefusedUnlessSomethingStopsThem() {
        List<Item> weightless = List.of(new Item(1, 1, 1), new Item(5, 0, 2));
        List<Item> credit = List.of(new Item(0, 3, 1), new Item(0, -1, 1));

        for (Packer<Item> packer : List.of(ENDLESS, ENDLESS.withFit(Fit.EXACTLY))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> packer.best(weightless, 4))
                    .withMessageStartingWith("quantities[1] is unlimited, but each copy improves the total");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ENDLESS.withFit(Fit.EXACTLY).best(credit, 4))
                .withMessageContaining("has a negative weight");
        assertThat(ENDLESS.withLimit(Item::volume, 9).best(weightless, 4).profit())
                .isEqualTo(21);
        assertThat(ENDLESS.withFit(Fit.EXACTLY).withCount(0, 4).best(credit, 4).count(1))
                .isEqualTo(2);
    }

    @Test
    void numbersBeyondTheLimitsAreRefusedByName() {
        List<Item> huge = Collections.nCopies(2, new Item(TRILLION, 1, 0));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> EXACT.withQuantity(item -> 1_000_000_000).best(huge, 1_000_000_000))
                .withMessageContaining("add up to more than 10^18");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ENDLESS.withFit(Fit.EXACTLY).best(THREE, 100_000 * TRILLION))
                .withMessageContaining("too large for an exact total");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PACKER.minimizing().best(List.of(new Item(Long.MIN_VALUE, 1, 0)), 1))
                .withMessageStartingWith("profits[0] must be from -10^12");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PACKER.withFit(Fit.AT_LEAST).best(List.of(new Item(1, -1, 0)), 1))
                .withMessageStartingWith("weights[0] must be from 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PACKER.withLimit(item -> -1, 5).best(THREE, 1))
                .withMessageStartingWith("limits[0].uses[0] must be from 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PACKER.withCount(3, 2))
                .withMessageContaining("from 3 to 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PACKER.withLimit(Item::volume, -1))
                .withMessageStartingWith("a limit must be");
    }

    @Test
    void aListenerHearsCostsAndBoundsThatCloseInOnTheAnswer() {
        List<long[]> reports = new ArrayList<>();
        Packing best = Packer.<Item>of(item -> -10 * item.value, Item::weight)
                .withStrategy(new DepthFirst())
                .withLimit(Item::volume, 5_000)
                .minimizing()
                .withListener((cost, bound) -> reports.add(new long[] {cost, bound}))
                .best(correlated(100), 5_000);

        assertThat(reports)
                .isNotEmpty()
                .isSortedAccordingTo(Comparator.comparingLong(report -> -report[0]))
                .isSortedAccordingTo(Comparator.comparingLong(report -> report[1]))
                .allSatisfy(report -> assertThat(best.profit()).isBetween(report[1], report[0]));
        assertThat(best.efforts().get(0).proof()).startsWith("branch and bound over");
    }

    @Test
    void aStrategysTimeoutIsForAllKnapsacksTogether() {
        Packer<Item> packer = PACKER.withStrategy(Strategies.withTimeout(new DepthFirst(), Duration.ofMillis(200)))
                .withLimit(Item::volume, 150_000)
                .withLimit(item -> item.value % 1_000, 150_000)
                .withLimit(item -> item.weight * item.volume % 1_000, 150_000);

        assertThatThrownBy(() -> packer.best(correlated(1_000), 150_000))
                .isInstanceOfSatisfying(
                        GaveUpException.class, e -> assertThat(e.reason()).isEqualTo(Reason.TIMEOUT));
    }
}
