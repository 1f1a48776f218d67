package dev.archery.benchmarks.entrant;

import java.util.List;

/** Someone else's knapsack solver. It has no tie-break, so only its optimum is compared. */
public interface Peer {
    String name();

    /** Returns the number of items above which it must not be called. */
    int mostItems();

    /** Does what is needed once for each process, outside the timing. */
    Session start();

    /** A peer that is ready to solve. */
    @FunctionalInterface
    interface Session {
        boolean[] choose(long[] profits, long[] weights, long capacity);
    }

    /** Found through {@link java.util.ServiceLoader}. */
    interface Provider {
        List<Peer> peers();

        default List<GeneralPeer> generalPeers() {
            return List.of();
        }
    }
}
