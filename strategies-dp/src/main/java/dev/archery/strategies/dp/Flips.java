package dev.archery.strategies.dp;

import dev.archery.internal.Guard;
import dev.archery.internal.Knapsack;
import java.util.Arrays;

/**
 * Remembers which items each state has flipped, as chains of links that share their older parts. A chain is known by
 * the number of its newest link, and links are numbered in the order in which their items joined the core.
 */
final class Flips {
    /** The chain of the greedy set itself. */
    static final int NONE = 0;

    /** Below this many links, growing costs less than looking for the dead ones. */
    private static final int WORTH_SWEEPING = 1 << 16;

    private final Knapsack items;
    private final int breakItem;
    private int[] flipped = new int[32];
    private int[] older = new int[32];

    /** For each link, the lowest ring flipped in its chain, as a {@link #mark}. */
    private long[] lowest = new long[32];

    private int count = 1;

    Flips(Knapsack items, int breakItem) {
        this.items = items;
        this.breakItem = breakItem;
        lowest[NONE] = Long.MAX_VALUE;
    }

    int count() {
        return count;
    }

    int add(int chain, int item) {
        flipped[count] = item;
        older[count] = chain;
        lowest[count] = Math.min(lowest[chain], mark(item));
        return count++;
    }

    /** Returns the item's height, with a last bit that is 1 if flipping it takes it, and 0 if that gives it back. */
    private long mark(int item) {
        return 2 * items.height(item) + (item >= breakItem ? 1 : 0);
    }

    /**
     * Returns whether {@code chain} with {@code item} flipped as well holds the lowest ring that differs. It walks back
     * only while the two chains have the same lowest flip, and that is lower than any difference seen.
     */
    boolean winsTie(int chain, int item, int rival) {
        long onlyOurs = mark(item);
        long onlyTheirs = Long.MAX_VALUE;
        while (chain != rival && lowest[chain] == lowest[rival] && lowest[chain] < Math.min(onlyOurs, onlyTheirs)) {
            if (flipped[chain] == flipped[rival]) {
                chain = older[chain];
                rival = older[rival];
            } else if (chain > rival) {
                onlyOurs = Math.min(onlyOurs, mark(flipped[chain]));
                chain = older[chain];
            } else {
                onlyTheirs = Math.min(onlyTheirs, mark(flipped[rival]));
                rival = older[rival];
            }
        }
        if (lowest[chain] != lowest[rival]) {
            onlyOurs = Math.min(onlyOurs, lowest[chain]);
            onlyTheirs = Math.min(onlyTheirs, lowest[rival]);
        }
        // We hold the deciding ring if we took it, or if they gave it back.
        return onlyOurs < onlyTheirs ? (onlyOurs & 1) == 1 : (onlyTheirs & 1) == 0;
    }

    /** Turns the greedy set, which the knapsack has marked as taken, into the chain's set. */
    void apply(int chain) {
        for (int link = chain; link != NONE; link = older[link]) {
            items.setTaken(flipped[link], flipped[link] >= breakItem);
        }
    }

    boolean hasRoom(int links) {
        return links <= flipped.length - count;
    }

    /** Leaves half free, so that sweeps stay rare. */
    void makeRoom(int links) {
        long wanted = 2 * ((long) count + links);
        if (wanted > flipped.length) {
            int length = Guard.reserve(wanted, 2 * Integer.BYTES + Long.BYTES);
            flipped = Arrays.copyOf(flipped, length);
            older = Arrays.copyOf(older, length);
            lowest = Arrays.copyOf(lowest, length);
        }
    }

    /** Drops the links that no live chain uses, renumbers the chains in place, and returns the new {@code best}. */
    int sweep(int[] chains, int size, int best) {
        if (count < WORTH_SWEEPING) {
            return best;
        }
        int[] renumbered = new int[Guard.reserve(count, Integer.BYTES)];
        renumbered[best] = 1;
        for (int i = 0; i < size; i++) {
            renumbered[chains[i]] = 1;
        }
        for (int link = count - 1; link > NONE; link--) {
            renumbered[older[link]] |= renumbered[link];
        }
        Guard.checkInterrupt();
        renumbered[NONE] = NONE;
        int end = count;
        count = 1;
        for (int link = 1; link < end; link++) {
            if (renumbered[link] != 0) {
                renumbered[link] = add(renumbered[older[link]], flipped[link]);
            }
        }
        for (int i = 0; i < size; i++) {
            chains[i] = renumbered[chains[i]];
        }
        return renumbered[best];
    }
}
