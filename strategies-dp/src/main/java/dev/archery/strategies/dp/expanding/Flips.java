package dev.archery.strategies.dp.expanding;

import dev.archery.knapsack.Guard;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.search.Ints;
import java.util.Arrays;

/**
 * Remembers which items each state has flipped, and settles ties by that.
 *
 * <p>Items join in <em>groups</em> of 32. A state's <em>trace</em> is one {@code long}: its low half has a bit for each
 * item of the current group, by ascending rank where ties are broken. Its high half is the number of a
 * <em>link</em>, which has the same bits for an earlier group and points to the link before. States share their older
 * links.
 */
final class Flips {
    /** The trace of the start set itself. */
    static final long NONE = 0;

    private static final int GROUP = Integer.SIZE;
    private static final int BYTES_PER_LINK = 4 * Integer.BYTES + Long.BYTES;

    /** Below this many links, growing costs less than looking for the dead ones. */
    private static final int MIN_LINKS_TO_SWEEP = 1 << 14;

    private final Subproblem problem;

    /** The items that have joined, each group in the order of its bits, and their {@linkplain #mark marks}. */
    private int[] items = new int[GROUP];

    private long[] marks = new long[GROUP];
    private int joined;
    private int groupStart;

    /** The bits of the current group whose flip takes a counted item, and those whose flip gives one back. */
    private int taking;

    private int giving;

    // For each link: the one before it, where its group starts, and its bits. Link 0 ends every chain.
    private int[] older = {0};
    private int[] starts = {-1};
    private int[] bits = {0};

    // For each link, of its whole chain: the smallest mark, and the change in the number of counted items.
    private long[] lowest = {Long.MAX_VALUE};
    private int[] counts = {0};

    private int links = 1;

    Flips(Subproblem problem) {
        this.problem = problem;
    }

    boolean isGroupFull() {
        return joined - groupStart == GROUP;
    }

    /** Adds an item to the group, and returns its bit. All traces must then be {@linkplain #widened widened} for it. */
    long join(int item) {
        long mark = mark(item);
        int index = joined++;
        for (; problem.items.breaksTies() && index > groupStart && marks[index - 1] > mark; index--) {
            items[index] = items[index - 1];
            marks[index] = marks[index - 1];
        }
        items[index] = item;
        marks[index] = mark;
        long bit = 1L << (index - groupStart);
        long counted = problem.relaxation.isCounted(problem.items.cost(item)) ? bit : 0;
        taking = (int) (widened(taking, bit) + (mark & 1) * counted);
        giving = (int) (widened(giving, bit) + (~mark & 1) * counted);
        return bit;
    }

    /** Moves the bits from this one on up by one place, which adding them to themselves does. */
    static long widened(long trace, long bit) {
        return trace + (trace & ((1L << GROUP) - bit));
    }

    /** Returns an item's rank, with a last bit that is 1 if flipping it takes it, and 0 if that gives it back. */
    private long mark(int item) {
        return 2 * problem.items.rank(item) + (problem.start.holds(item) ? 0 : 1);
    }

    private static int link(long trace) {
        return (int) (trace >>> GROUP);
    }

    /** Returns how many more counted items a state has than the start set. */
    int count(long trace) {
        return counts[link(trace)] + Integer.bitCount((int) trace & taking) - Integer.bitCount((int) trace & giving);
    }

    /**
     * Returns whether the first of two states holds the item of smallest rank in which they differ. They must differ in the
     * current group. It walks back only while both chains have the same lowest flip, and that is lower than any
     * difference seen.
     */
    boolean winsTie(long trace, long rivalTrace) {
        long deciding = difference(groupStart, (int) trace, (int) rivalTrace);
        int ours = link(trace);
        int theirs = link(rivalTrace);
        while (ours != theirs && lowest[ours] == lowest[theirs] && lowest[ours] < deciding) {
            int start = Math.max(starts[ours], starts[theirs]);
            int ourBits = starts[ours] == start ? bits[ours] : 0;
            int theirBits = starts[theirs] == start ? bits[theirs] : 0;
            deciding = ourBits == theirBits ? deciding : Math.min(deciding, difference(start, ourBits, theirBits));
            ours = ourBits == 0 ? ours : older[ours];
            theirs = theirBits == 0 ? theirs : older[theirs];
        }
        if (lowest[ours] != lowest[theirs]) {
            deciding = Math.min(deciding, Math.min(lowest[ours], lowest[theirs] ^ 1));
        }
        return (deciding & 1) == 1;
    }

    /**
     * Returns the smallest rank in which two masks differ, with a last bit that is 1 if the first holds it.
     */
    private long difference(int start, int ours, int theirs) {
        int index = Integer.numberOfTrailingZeros(ours ^ theirs);
        return marks[start + index] ^ (theirs >>> index & 1);
    }

    /** Returns the items that a state has flipped. */
    Ints itemsOf(long trace) {
        Ints flipped = new Ints();
        addItems(groupStart, (int) trace, flipped);
        for (int link = link(trace); link != 0; link = older[link]) {
            addItems(starts[link], bits[link], flipped);
        }
        return flipped;
    }

    private void addItems(int start, int mask, Ints flipped) {
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            flipped.add(items[start + Integer.numberOfTrailingZeros(rest)]);
        }
    }

    /** Moves the bits of a full group into links, and begins a new group. The traces are {@code stride} apart in their array. */
    void closeGroup(long[] traces, int from, int stride) {
        int max = (traces.length - from) / stride + 1;
        if (max > older.length - links) {
            sweep(traces, from, stride);
            makeRoom(max);
        }
        for (int i = from; i < traces.length; i += stride) {
            long trace = traces[i];
            if ((int) trace != 0) {
                older[links] = link(trace);
                starts[links] = groupStart;
                bits[links] = (int) trace;
                lowest[links] = Math.min(lowest[link(trace)], marks[groupStart + Long.numberOfTrailingZeros(trace)]);
                counts[links] = count(trace);
                traces[i] = (long) links++ << GROUP;
            }
        }
        groupStart = joined;
        taking = 0;
        giving = 0;
        if (joined == items.length) {
            items = Arrays.copyOf(items, 2 * joined);
            marks = Arrays.copyOf(marks, 2 * joined);
        }
    }

    /** Leaves room for as many links again as are alive, so that sweeps stay rare. */
    private void makeRoom(int more) {
        long wanted = 2L * links + more;
        if (wanted > older.length) {
            int length = Guard.hold(wanted + links, BYTES_PER_LINK);
            Guard.release((older.length - 1L) * BYTES_PER_LINK);
            older = Arrays.copyOf(older, length);
            starts = Arrays.copyOf(starts, length);
            bits = Arrays.copyOf(bits, length);
            lowest = Arrays.copyOf(lowest, length);
            counts = Arrays.copyOf(counts, length);
        }
    }

    /** Drops the links that no trace leads to, and renumbers the others. */
    private void sweep(long[] traces, int from, int stride) {
        if (links < MIN_LINKS_TO_SWEEP) {
            return;
        }
        int[] renumbered = new int[Guard.reserve(links, Integer.BYTES)];
        for (int i = from; i < traces.length; i += stride) {
            renumbered[link(traces[i])] = 1;
        }
        for (int link = links - 1; link > 0; link--) {
            renumbered[older[link]] |= renumbered[link];
        }
        Guard.checkInterrupt();
        renumbered[0] = 0;
        int end = links;
        links = 1;
        for (int link = 1; link < end; link++) {
            if (renumbered[link] != 0) {
                older[links] = renumbered[older[link]];
                starts[links] = starts[link];
                bits[links] = bits[link];
                lowest[links] = lowest[link];
                counts[links] = counts[link];
                renumbered[link] = links++;
            }
        }
        for (int i = from; i < traces.length; i += stride) {
            traces[i] += (long) (renumbered[link(traces[i])] - link(traces[i])) << GROUP;
        }
    }
}
