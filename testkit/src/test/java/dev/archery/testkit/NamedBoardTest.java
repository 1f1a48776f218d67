package dev.archery.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamedBoardTest {
    @ParameterizedTest
    @ValueSource(strings = {"circle:100", "pack:circle:100:50@7", "coins:30@0", "pack:ladder-tied:33@-16"})
    void aNameComesBackAsItWasGiven(String name) {
        assertThat(NamedBoard.parse(name)).hasToString(name);
    }

    @Test
    void aNameStandsForTheBoardOfItsFamily() {
        assertThat(NamedBoard.parse("subset-sum:9:50@7").items().contest())
                .isEqualTo(Family.SUBSET_SUM.board(9, 50, 7));
        assertThat(NamedBoard.parse("bulk:9").items()).isEqualTo(Stock.BULK.items(9, 1));
        assertThat(NamedBoard.parse("bulk:9").isPacking()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"circle", "circle:0", "square:10", "coins:10:5", "circle:1000001"})
    void aBadNameIsRefused(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NamedBoard.parse(name))
                .withMessageContaining("famil");
    }

    @Test
    void aGreedyPackingFailsThePartialCheckThatTheBestPasses() {
        Items items = Family.STRONGLY_CORRELATED.items(16, 1_000_000_000, 1);
        KnapsackStrategy greedy = new KnapsackStrategy() {
            @Override
            public String id() {
                return "greedy";
            }

            @Override
            public ItemSet pack(Knapsack knapsack, Incumbent incumbent) {
                return knapsack.greedy();
            }
        };

        assertThat(Packings.onList(greedy, items, Duration.ofDays(1)).fault()).isPresent();
        assertThat(PackingReference.canSolve(items)).isFalse();
        assertThat(Packings.onList(Reference.plain(), items, Duration.ofDays(1)).withoutReference())
                .isOne();
    }
}
