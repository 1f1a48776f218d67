package com.example;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Packing;
import dev.archery.knapsack.Products;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Family;
import dev.archery.testkit.StrategyContract;
import dev.archery.testkit.StrictContract;
import java.time.Duration;
import java.util.Arrays;

/** Compiled against a release, and run on today's jars, where it must print the same. */
public final class ToolkitProgram {
    /** japicmp does not notice an interface that becomes sealed. Loading a class that implements it does. */
    private record Contract(Strategy strategy) implements StrategyContract, StrictContract {}

    /** Prints what the toolkit tells a strategy. */
    private record Observer(String id) implements KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            System.out.println(items.greedy() + " " + items.breakItem() + " " + items.bound() + " " + items.arrows());
            System.out.println(items.totalGain() + " " + items.gainStep() + " " + items.dominates(0, 1));
            System.out.println(Products.commonDivisor(items.size(), items::cost));
            for (int item : items.sorted(items.items(), items::rank)) {
                System.out.print(item + ":" + items.cost(item) + ":" + items.gain(item) + " ");
            }
            return new ToolkitStrategy().pack(items, incumbent);
        }
    }

    private ToolkitProgram() {}

    public static void main(String[] args) {
        System.out.println(Packing.best(new long[] {60, 100, 120}, new long[] {10, 20, 30}, 50));
        for (String id : new String[] {"auto", "bitmask", "dfs", "dp", "table"}) {
            Strategy strategy = new Contract(Strategies.load().get(id)).strategy();
            Contest contest = Family.WEAKLY_CORRELATED.board(16, 100, 1);
            Attempt attempt = strategy.attempt(contest, Duration.ofMinutes(1), (best, bound) -> best);
            System.out.println(attempt.best() + " " + attempt.isProved() + " " + attempt.bound());
            System.out.println(Differential.compare(strategy, Contests.classic().subList(0, 5_000)));
        }
        // A seed names the same board in every release, and so does an ordinal the same family.
        for (Family family : Arrays.copyOf(Family.values(), 16)) {
            System.out.println(family.label() + " " + new Observer("observer").solve(family.board(14, 100, 1)));
        }
    }
}
