package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Faults that a strategy on the toolkit can have while it is right on the puzzle. */
class ToolkitFaultsTest {
    /** A table that settles ties by the rank that it is given. */
    private record Ranked(ToLongBiFunction<Knapsack, Integer> rank, BiConsumer<Knapsack, Incumbent> first)
            implements KnapsackStrategy {
        @Override
        public String id() {
            return "ranked";
        }

        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            first.accept(items, incumbent);
            int[] order = items.sorted(items.items(), item -> rank.applyAsLong(items, item));
            int left = (int) items.arrows();
            long[][] most = new long[order.length + 1][left + 1];
            for (int place = order.length - 1; place >= 0; place--) {
                int cost = (int) items.cost(order[place]);
                for (int spent = 0; spent <= left; spent++) {
                    long taken = spent < cost ? -1 : most[place + 1][spent - cost] + items.gain(order[place]);
                    most[place][spent] = Math.max(most[place + 1][spent], taken);
                }
            }
            while (left > 0 && most[0][left - 1] == most[0][left]) {
                left--;
            }
            BitSet taken = new BitSet();
            for (int place = 0; place < order.length; place++) {
                int rest = left - (int) items.cost(order[place]);
                if (rest >= 0 && most[place + 1][rest] + items.gain(order[place]) == most[place][left]) {
                    taken.set(order[place]);
                    left = rest;
                }
            }
            return items.setOf(taken);
        }
    }

    private static Ranked rankedBy(ToLongBiFunction<Knapsack, Integer> rank) {
        return new Ranked(rank, (items, incumbent) -> {});
    }

    private static Report onSmall(Ranked strategy) {
        return Differential.compare(strategy, Contests.seeded(BoardKind.HUGE_TIED, 1, 1_000));
    }

    private static Stream<Report> onLarge(Ranked strategy) {
        return Stream.of(Family.FEW_CONTENDERS, Family.ONE_FITS)
                .map(family -> Differential.onLargeBoards(strategy, family, 1, Duration.ofMinutes(1), found -> {}));
    }

    @Test
    void theTablePassesWithTheTrueRank() {
        assertThat(onSmall(rankedBy(Knapsack::rank))).hasToString("agreed on 1000 contests, and refused 0");
        assertThat(onLarge(rankedBy(Knapsack::rank)).map(Report::toString))
                .containsExactly("agreed on 10 contests, and refused 0", "agreed on 2 contests, and refused 0");
    }

    @Test
    void aStrategyThatIsWrongOnlyWhereNoTiesAreBrokenIsFoundOnPackings() {
        KnapsackStrategy lazy = new KnapsackStrategy() {
            @Override
            public String id() {
                return "lazy";
            }

            @Override
            public ItemSet pack(Knapsack items, Incumbent incumbent) {
                return items.breaksTies() ? rankedBy(Knapsack::rank).pack(items, incumbent) : items.greedy();
            }
        };

        assertThat(Packings.compare(lazy, 1, 1_000).fault().orElseThrow())
                .containsSubsequence("strategy 'lazy' is wrong on", "Packer", "expected: profit", "actual:   Packing[");
    }

    @Test
    void aRankThatIsCutShortIsFound() {
        assertThat(onSmall(rankedBy((items, item) -> Integer.toUnsignedLong((int) items.rank(item))))
                        .disagreement())
                .isPresent();
    }

    static Stream<LongUnaryOperator> spoiledRanks() {
        return Stream.of(rank -> rank ^ 1_023, rank -> Long.MAX_VALUE - rank, rank -> Long.MAX_VALUE);
    }

    @Tag("thorough")
    @ParameterizedTest
    @MethodSource("spoiledRanks")
    void aTieBreakThatFailsOnlyAmongManyItemsIsFound(LongUnaryOperator spoil) {
        Ranked strategy =
                rankedBy((items, item) -> item < 1_024 ? items.rank(item) : spoil.applyAsLong(items.rank(item)));
        Optional<Disagreement> fault = onLarge(strategy)
                .flatMap(report -> report.disagreement().stream())
                .findFirst();
        assertThat(fault.orElseThrow().contest().rings()).isGreaterThan(1_024);
    }

    @Test
    void aFalseBoundIsFoundOnABoardThatIsSolvedBeforeAnyReport() {
        Ranked strategy = new Ranked(Knapsack::rank, (items, incumbent) -> incumbent.tighten(0));
        assertThat(onSmall(strategy).toString()).contains("reported the bound");
    }
}
