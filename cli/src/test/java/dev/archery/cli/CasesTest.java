package dev.archery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Outcome;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Family;
import dev.archery.testkit.Items;
import dev.archery.testkit.NamedBoard;
import dev.archery.testkit.Reference;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CasesTest {
    @Test
    void solveReadsAContestAsItWasGenerated() {
        Outcome best = Reference.plain().solve(Family.CIRCLE.board(30, 100, 2));

        assertThat(Run.batch(Run.of("cases", "--board", "circle:30:100@2").out(), "--format", "json")
                        .out())
                .contains(
                        "\"margin\":" + best.margin() + ",",
                        Arrays.toString(best.shots()).replace(" ", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"markup:30", "coins:3", "pack:uncorrelated:30"})
    void packReadsAPackingWithItsCapacity(String name) {
        Items items = NamedBoard.parse(name).items();
        Packing best = Packer.of(Items.Item::profit, Items.Item::weight)
                .withQuantity(Items.Item::quantity)
                .best(items.list(), items.capacity());

        assertThat(Run.pack(Run.of("cases", "--board", name).out(), "--format", "json")
                        .out())
                .startsWith("{\"value\":" + best.profit() + ",\"weight\":" + best.weight() + ",");
    }

    @Test
    void anUnknownBoardIsRefused() {
        Run.of("cases", "--board", "square:3").failsWith(2, "the families are");
    }
}
