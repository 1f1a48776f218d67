package dev.archery.benchmarks.entrant;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.workload.BoardClass;
import dev.archery.benchmarks.workload.Instance;
import dev.archery.benchmarks.workload.RuleProblem;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Items;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Supplier;

/** An entrant on the big boards: a strategy or a peer. */
public sealed interface BoardEntrant {
    String AUTO = "auto";

    String name();

    /** Returns whether it runs on a class. On the others it would have a row that only says so. */
    boolean enters(BoardClass boards);

    Optional<String> refusal(Instance instance);

    /**
     * Returns the whole call that is timed. It gives a contest's shots, a {@link Packing}, or a peer's choice. It holds
     * only the numbers that it reads, since a fork keeps a call for each board.
     */
    Supplier<Object> call(Instance instance);

    static List<BoardEntrant> all() {
        Strategies strategies = Strategies.load();
        List<BoardEntrant> solvers = new ArrayList<>(List.of(new Ours(strategies.get(AUTO))));
        strategies.all().forEach(strategy -> solvers.add(new Ours(strategy)));
        for (Peer.Provider provider : ServiceLoader.load(Peer.Provider.class)) {
            provider.peers().forEach(peer -> solvers.add(new Theirs(peer)));
            provider.generalPeers().forEach(peer -> solvers.add(new General(peer)));
        }
        return solvers;
    }

    static BoardEntrant named(String name) {
        return all().stream()
                .filter(solver -> solver.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("no strategy or peer is named '" + name + "'; the known ones are "
                                + all().stream().map(BoardEntrant::name).toList()));
    }

    record Ours(Strategy strategy) implements BoardEntrant {
        private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

        @Override
        public String name() {
            return strategy.id();
        }

        @Override
        public boolean enters(BoardClass boards) {
            return true;
        }

        /** A strategy refuses a packing only when it is tried. */
        @Override
        public Optional<String> refusal(Instance instance) {
            return instance.isPacking ? Optional.empty() : strategy.refusal(instance.contest());
        }

        @Override
        public Supplier<Object> call(Instance instance) {
            long capacity = instance.items.capacity();
            RuleProblem rules = instance.rules;
            if (rules != null) {
                Packer<Integer> packer = rules.packer().withStrategy(strategy);
                List<Integer> items = rules.items();
                return () -> packer.attempt(items, rules.capacity(), FOREVER);
            } else if (!instance.isPacking) {
                Function<Contest, Outcome> solver = solver();
                long[] values = instance.values;
                long[] hits = instance.hits;
                return () -> solver.apply(Contest.of(values, hits, capacity)).shots();
            } else if (name().equals(AUTO)) {
                long[] profits = instance.profits;
                long[] weights = instance.weights;
                long[] quantities = instance.quantities;
                return quantities == null
                        ? () -> Packing.best(profits, weights, capacity)
                        : () -> Packing.best(profits, weights, quantities, capacity);
            }
            Packer<Items.Item> packer = packer(instance);
            List<Items.Item> items = instance.items.list();
            return () -> packer.attempt(items, capacity, FOREVER);
        }

        Function<Contest, Outcome> solver() {
            return strategy.isExact()
                    ? strategy::solve
                    : contest -> strategy.attempt(contest, FOREVER).best();
        }

        Packing attempt(Instance instance, Duration limit, Packing.Listener listener) {
            RuleProblem rules = instance.rules;
            return rules == null
                    ? packer(instance)
                            .withListener(listener)
                            .attempt(instance.items.list(), instance.items.capacity(), limit)
                    : rules.packer()
                            .withStrategy(strategy)
                            .withListener(listener)
                            .attempt(rules.items(), rules.capacity(), limit);
        }

        private Packer<Items.Item> packer(Instance instance) {
            Packer<Items.Item> packer =
                    Packer.of(Items.Item::profit, Items.Item::weight).withStrategy(strategy);
            return instance.quantities == null ? packer : packer.withQuantity(Items.Item::quantity);
        }
    }

    record Theirs(Peer peer) implements BoardEntrant {
        @Override
        public String name() {
            return peer.name();
        }

        @Override
        public boolean enters(BoardClass boards) {
            return !boards.hasRules();
        }

        @Override
        public Optional<String> refusal(Instance instance) {
            return instance.quantities == null && instance.profits.length <= peer.mostItems()
                    ? Optional.empty()
                    : Optional.of("it takes only one of each item, and no more than " + peer.mostItems());
        }

        @Override
        public Supplier<Object> call(Instance instance) {
            Peer.Session session = peer.start();
            long[] profits = instance.profits;
            long[] weights = instance.weights;
            long capacity = instance.items.capacity();
            return () -> session.choose(profits, weights, capacity);
        }
    }

    record General(GeneralPeer peer) implements BoardEntrant {
        @Override
        public String name() {
            return peer.name();
        }

        @Override
        public boolean enters(BoardClass boards) {
            return boards.hasRules();
        }

        @Override
        public Optional<String> refusal(Instance instance) {
            return instance.rules != null ? Optional.empty() : Optional.of("it runs only on packings with rules");
        }

        @Override
        public Supplier<Object> call(Instance instance) {
            RuleProblem rules = Objects.requireNonNull(instance.rules, "it runs only on packings with rules");
            return () -> peer.choose(rules);
        }
    }
}
