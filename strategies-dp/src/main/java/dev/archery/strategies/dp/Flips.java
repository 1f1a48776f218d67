package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import java.util.Arrays;

/**
 * Remembers which items each state has flipped, as chains of links that share their older parts. A chain is known by
 * the number of its newest link, and links are numbered in the order in which their items joined the table.
 */
final class Flips {
    /** The chain of the start set itself. */
    static final int NONE = 0;

    /** Below this many links, growing costs less than looking for the dead ones. */
    private static final int WORTH_SWEEPING = 1 << 14;

    private final Core core;
    private int[] flipped = new int[64];
    private int[] older = new int[64];

    /** For each link, the lowest ring flipped in its chain, as a {@link #mark}. */
    private long[] lowest = new long[64];

    private int count = 1;
    private int item;
    private long itemMark;

    Flips(Core core) {
        this.core = core;
        lowest[NONE] = Long.MAX_VALUE;
    }

    /** Names the item that is flipped from now on, and makes room for a link on each chain, which it may renumber. */
    void begin(int nextItem, int[] chains, int size) {
        item = nextItem;
        itemMark = mark(item);
        if (size > flipped.length - count) {
            sweep(chains, size);
            makeRoom(size);
        }
    }

    int count() {
        return count;
    }

    int add(int chain) {
        flipped[count] = item;
        older[count] = chain;
        lowest[count] = Math.min(lowest[chain], itemMark);
        return count++;
    }

    /** Returns an item's rank, with a last bit that is 1 if flipping it takes it, and 0 if that gives it back. */
    private long mark(int flippedItem) {
        return 2 * core.items.rank(flippedItem) + (core.start.holds(flippedItem) ? 0 : 1);
    }

    /**
     * Returns whether {@code chain}, with the item flipped as well, holds the lowest ring that differs. It walks back
     * only while the two chains have the same lowest flip, and that is lower than any difference seen.
     */
    boolean winsTie(int chain, int rival) {
        long onlyOurs = itemMark;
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

    int[] itemsWith(int chain, int oneMore) {
        int length = 1;
        for (int link = chain; link != NONE; link = older[link]) {
            length++;
        }
        int[] items = new int[length];
        items[0] = oneMore;
        for (int link = chain; link != NONE; link = older[link]) {
            items[--length] = flipped[link];
        }
        return items;
    }

    /** Leaves half free, so that sweeps stay rare. */
    private void makeRoom(int links) {
        long wanted = 2 * ((long) count + links);
        if (wanted > flipped.length) {
            int length = Guard.reserve(wanted + wanted / 2, 2 * Integer.BYTES + Long.BYTES);
            flipped = Arrays.copyOf(flipped, length);
            older = Arrays.copyOf(older, length);
            lowest = Arrays.copyOf(lowest, length);
        }
    }

    /** Drops the links that no live chain uses, and renumbers the chains in place. */
    private void sweep(int[] chains, int size) {
        if (count < WORTH_SWEEPING) {
            return;
        }
        int[] renumbered = new int[Guard.reserve(count, Integer.BYTES)];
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
                flipped[count] = flipped[link];
                older[count] = renumbered[older[link]];
                lowest[count] = lowest[link];
                renumbered[link] = count++;
            }
        }
        for (int i = 0; i < size; i++) {
            chains[i] = renumbered[chains[i]];
        }
    }
}
