package dev.archery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.knapsack.Packer;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Family;
import dev.archery.testkit.Packings;
import dev.archery.testkit.Reference;
import dev.archery.testkit.Report;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FamilyTest {
    private static List<Contest> boards(Family family, int rings) {
        // The reference's table must stay small.
        int range = switch (family) {
            case FILES -> 1;
            case SIMILAR_WEIGHTS, HALVING_GROUPS, COMMISSION -> 5;
            case PRICES, FIVES, HUNDREDS, KINDS, FEE, TAX -> 20;
            default -> 300;
        };
        return LongStream.rangeClosed(1, 5)
                .mapToObj(seed -> family.board(family == Family.FILES ? Math.min(rings, 30) : rings, range, seed))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void everyStrategyAgreesWithTheReference(Family family) {
        Strategies strategies = Strategies.load();

        assertAgreed(Differential.compare(strategies.get("auto"), boards(family, 150)), 5);
        assertThat(strategies.all())
                .allSatisfy(strategy -> assertAgreed(Differential.compare(strategy, boards(family, 24)), 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "bitmask", "dfs", "dp", "reference"})
    void everyStrategyAgreesWithTheTable(String id) {
        Strategy strategy =
                id.equals("reference") ? Reference.plain() : Strategies.load().get(id);
        Report verdict = Packings.compare(strategy, 1, 3_000);

        assertThat(verdict.fault()).isEmpty();
        assertThat(verdict.compared()).isGreaterThan(2_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "bitmask", "dfs", "dp"})
    void eachStrategyFillsABudgetFromHundredsOfPrices(String id) {
        List<Long> prices = new Random(1).longs(300, 100, 5_000).boxed().toList();
        Strategy strategy = Strategies.load().get(id);

        assertThat(Packer.<Long>of(price -> price, price -> price)
                        .withStrategy(strategy)
                        .best(prices, 300_001)
                        .weight())
                .isEqualTo(300_001);
    }

    @Test
    void twoAlgorithmsAgreeOnBoardsBeyondTheReference() {
        Strategies strategies = Strategies.load();

        assertAgreed(
                Differential.compare(strategies.get("dp"), strategies.get("dfs"), boards(Family.UNCORRELATED, 5_000)),
                5);
        assertAgreed(
                Differential.compare(strategies.get("dp"), strategies.get("dfs"), boards(Family.ONE_VALUE, 20_000)), 5);
    }

    @Test
    void oneValueMeansOneValue() {
        Contest board = Family.ONE_VALUE.board(10_000, 1_000, 1);
        assertThat(IntStream.range(0, board.rings() - 1).mapToLong(board::value).distinct())
                .hasSize(1);
    }

    @Test
    void everydayFamiliesHaveTheNumbersThatTheyAreNamedFor() {
        assertThat(costs(Family.PRICES)).allMatch(cost -> cost % 100 == 99 && cost < 20_000);
        assertThat(costs(Family.FIVES).filter(cost -> cost % 5 != 0)).hasSize(1);
        assertThat(costs(Family.HUNDREDS).filter(cost -> cost % 100 != 0)).hasSize(3);
        assertThat(costs(Family.KINDS).distinct()).hasSize(5);
    }

    private static LongStream costs(Family family) {
        Contest board = family.board(300, 1_000, 1);
        return IntStream.range(0, board.rings() - 1).mapToLong(ring -> board.hits(ring) + 1);
    }

    /** The choices that docs/algorithms.md lists. None of these boards takes long enough for a rival to join. */
    @Test
    void autoStartsWithTheStrategyThatTheDocsName() {
        Strategy auto = Strategies.load().get("auto");
        assertThat(Stream.of(
                        Contests.classic().get(9_999),
                        Family.UNCORRELATED.board(6, 1_000, 1),
                        Family.FILES.board(16, 1_000, 1),
                        Family.UNCORRELATED.board(30, 1_000, 1),
                        Family.SUBSET_SUM.board(1_000, 1_000, 1),
                        Family.UNCORRELATED.board(10_000, 1_000, 1)))
                .map(board ->
                        auto.attempt(board, ChronoUnit.FOREVER.getDuration()).strategyId())
                .containsExactly("dp", "dfs", "bitmask", "dp", "dp", "dp");
    }

    /** In a race the set may come from anyone, and must still be the same. */
    @Test
    void dpAndBitmaskAgreeWhereAutoRacesThem() {
        Strategies strategies = Strategies.load();
        List<Contest> boards = LongStream.range(0, 10)
                .mapToObj(seed -> Family.HALVING_GROUPS.board(60, 1_000, seed))
                .toList();
        for (String id : List.of("auto", "dp")) {
            assertAgreed(Differential.compare(strategies.get(id), strategies.get("bitmask"), boards), 10);
        }
    }

    private static void assertAgreed(Report report, long contests) {
        assertThat(report.fault()).isEmpty();
        assertThat(report.compared()).isEqualTo(contests);
    }
}
