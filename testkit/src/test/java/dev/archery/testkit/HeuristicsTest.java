package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class HeuristicsTest {
    private static final List<Contest> SMALL = Contests.seeded(BoardKind.UNSORTED, 1, 200);

    private record Heuristic(BiFunction<Knapsack, Incumbent, ItemSet> search) implements KnapsackStrategy {
        @Override
        public String id() {
            return "heuristic";
        }

        @Override
        public boolean isExact() {
            return false;
        }

        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            return search.apply(items, incumbent);
        }
    }

    private static final Strategy GREEDY = new Heuristic((items, incumbent) -> items.greedy());

    @Test
    void aPoorAnswerIsNoFaultAndIsMeasured() {
        // The greedy set gains 32, and the best one 44.
        Contest contest = Contest.of(new long[] {6, 10, 12, 0}, new long[] {1, 3, 5, 0}, 10);

        assertThat(Differential.compare(GREEDY, List.of(contest)).shortfall())
                .isEqualTo(new Shortfall(1, 0, 12 / 44.0, 12 / 44.0));
        assertThat(Differential.compare(GREEDY, SMALL).disagreement()).isEmpty();
        assertThat(Differential.onLargeBoards(GREEDY, Family.CIRCLE, 1).disagreement())
                .isEmpty();
        assertThat(Packings.compare(GREEDY, 1, 200).fault()).isEmpty();
        assertThat(Packings.compare(GREEDY, 1, 200).shortfall().worst()).isPositive();
    }

    @Test
    void aFalseBoundIsAFaultAtEverySize() {
        Strategy boastful = new Heuristic((items, incumbent) -> {
            incumbent.tighten(0);
            return items.greedy();
        });

        assertThat(Differential.compare(boastful, SMALL).toString()).contains("reported the bound");
        assertThat(Packings.compare(boastful, 1, 200).fault().orElseThrow()).contains("a bound of at least");
        assertThat(Differential.onBoard(boastful, Family.UNCORRELATED.board(10_000, 1_000, 1), Duration.ofDays(1))
                        .toString())
                .contains("reported the bound");
    }

    @Test
    void aPackingThatItGaveUpOnIsNotMeasured() {
        Strategy full = new Heuristic((items, incumbent) -> {
            throw new GaveUpException(GaveUpException.Reason.MEMORY, "full");
        });

        Report report = Packings.onList(full, LadderFamily.TIED.items(50, 1), Duration.ofDays(1));

        assertThat(report.compared()).isZero();
        assertThat(report.unfinished()).hasSize(1);
    }

    @Test
    void aSetThatDoesNotFitIsAFault() {
        Strategy lavish = new Heuristic((items, incumbent) -> items.greedy().flip(items.breakItem()));

        assertThat(Differential.compare(lavish, SMALL).toString()).contains("pack returned");
    }

    @Test
    void oneThatGoesOnUntilItIsStoppedIsMeasuredThen() {
        Strategy endless = new Heuristic((items, incumbent) -> {
            while (items.size() > 30) {
                incumbent.step(1);
            }
            return items.greedy();
        });

        assertThat(Differential.onBoard(endless, Family.CIRCLE.board(150, 100, 1), Duration.ofMillis(1))
                        .shortfall()
                        .answers())
                .isOne();
    }
}
