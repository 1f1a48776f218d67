package dev.archery.benchmarks.entrant;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.benchmarks.workload.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;

/** An entrant on the big boards: a strategy or a peer. */
public sealed interface BoardEntrant {
    String AUTO = "auto";

    String name();

    boolean takes(Instance instance);

    /** Returns the whole call, from arrays in to the arrows out. */
    Function<Instance, long[]> start();

    static List<BoardEntrant> all() {
        Strategies strategies = Strategies.load();
        List<BoardEntrant> solvers = new ArrayList<>(List.of(new Ours(strategies.get(BoardEntrant.AUTO))));
        strategies.all().forEach(strategy -> solvers.add(new Ours(strategy)));
        for (Peer.Provider provider : ServiceLoader.load(Peer.Provider.class)) {
            provider.peers().forEach(peer -> solvers.add(new Theirs(peer)));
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
        @Override
        public String name() {
            return strategy.id();
        }

        @Override
        public boolean takes(Instance instance) {
            return strategy.refusal(instance.contest()).isEmpty();
        }

        @Override
        public Function<Instance, long[]> start() {
            return instance -> strategy.solve(instance.contest()).shots();
        }
    }

    record Theirs(Peer peer) implements BoardEntrant {
        @Override
        public String name() {
            return peer.name();
        }

        @Override
        public boolean takes(Instance instance) {
            return instance.profits.length <= peer.mostItems();
        }

        @Override
        public Function<Instance, long[]> start() {
            Peer.Session session = peer.start();
            return instance -> instance.shots(session.choose(instance.profits, instance.weights, instance.capacity));
        }
    }
}
