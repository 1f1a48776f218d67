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
    private int[] flipped = new int[64];
    private int[] older = new int[64];
    private int count = 1;

    Flips(Knapsack items, int breakItem) {
        this.items = items;
        this.breakItem = breakItem;
        flipped[NONE] = -1;
    }

    int count() {
        return count;
    }

    int add(int chain, int item) {
        flipped[count] = item;
        older[count] = chain;
        return count++;
    }

    /** Returns whether {@code chain} with {@code item} flipped as well holds the lowest ring that differs. */
    boolean winsTie(int chain, int item, int rival) {
        long lowest = items.height(item);
        boolean wins = item >= breakItem;
        while (chain != rival) {
            int ours = flipped[chain];
            int theirs = flipped[rival];
            if (ours == theirs) {
                chain = older[chain];
                rival = older[rival];
                continue;
            }
            boolean onlyOurs = chain > rival;
            int differing = onlyOurs ? ours : theirs;
            if (items.height(differing) < lowest) {
                lowest = items.height(differing);
                // We hold it if we took it, or if they gave it back.
                wins = onlyOurs == (differing >= breakItem);
            }
            chain = onlyOurs ? older[chain] : chain;
            rival = onlyOurs ? rival : older[rival];
        }
        return wins;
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
            int length = Guard.reserve(wanted, 2 * Integer.BYTES);
            flipped = Arrays.copyOf(flipped, length);
            older = Arrays.copyOf(older, length);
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
