package dev.archery.cli.pack;

import dev.archery.Strategy;
import dev.archery.cli.output.ClosingGap;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.Solver;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** The search for the best of a file's items, which the packer knows by their indices. */
record PackingSearch(Packer<Integer> packer, List<Integer> all, long capacity, int decimals)
        implements Solver.Search<Packing> {
    static PackingSearch of(Items items, long capacity) {
        return new PackingSearch(
                Packer.<Integer>of(items.values()::units, items.weights()::units)
                        .withQuantity(item -> items.rows().get(item).quantity()),
                IntStream.range(0, items.rows().size()).boxed().toList(),
                capacity,
                items.values().decimals());
    }

    @Override
    public Packing run(Strategy strategy, Duration limit, ClosingGap gap) {
        try {
            return packer.withStrategy(strategy)
                    .withListener((value, bound) -> gap.show(value, bound, decimals))
                    .attempt(all, capacity, limit);
        } catch (IllegalArgumentException e) {
            requireWithinTheLimits();
            throw e;
        }
    }

    /** Each row is within the limits, but all together may not be. Without a search, no strategy can be to blame. */
    private void requireWithinTheLimits() {
        try {
            packer.attempt(all, capacity, Duration.ZERO);
        } catch (IllegalArgumentException e) {
            throw Failure.usage(String.valueOf(e.getMessage()));
        }
    }
}
