package dev.archery.strategies.dp.window;

import dev.archery.knapsack.Guard;
import java.util.Arrays;

/**
 * The table of undominated states after each number of flips. A state is one {@code long}, with its cost in the high half and its
 * gain subtracted from that, so states add and compare as numbers. They do not record their flips: all the tables are kept instead.
 */
final class PackedTables {
    /** No sum of costs or of gains may reach this, so that a few of their products can be added up. */
    static final long MAX_TOTAL = 1 << 30;

    /** A half-plane: a state is inside if {@code rise * cost - run * gain} is at most {@code max}. */
    record Line(long rise, long run, long max) {
        /** Returns a number that is negative for a state inside. */
        long excess(long state) {
            return rise * cost(state) - run * gain(state) - max - 1;
        }
    }

    private long[] states;

    // Where each table begins and ends. Table 0 has the one state without flips.
    private final int[] starts;
    private final int[] ends;

    private int last;

    PackedTables(int maxFlips) {
        states = new long[Guard.reserve(6L * maxFlips + 160, Long.BYTES)];
        starts = new int[maxFlips + 1];
        ends = new int[maxFlips + 1];
        ends[0] = 1;
    }

    static long state(long cost, long gain) {
        return (cost << Integer.SIZE) - gain;
    }

    static long cost(long state) {
        return (state + gain(state)) >> Integer.SIZE;
    }

    static long gain(long state) {
        return -(int) state;
    }

    /** Returns the number of states in the last table. */
    int size() {
        return ends[last] - starts[last];
    }

    /** Returns the largest state of a table up to a limit, or its least if none is that small. The table must not be empty. */
    long floor(int table, long limit) {
        int index = starts[table];
        for (int left = ends[table] - index; left > 1; left -= left / 2) {
            index += (left / 2) & (int) ((states[index + left / 2] - limit - 1) >> 63);
        }
        return states[index];
    }

    /**
     * Makes the next table of the last one's states with and without a flip, as far as they are inside a line. Two more lines
     * trim its ends. They would rule out few others, and testing those takes longer than keeping them.
     */
    void add(long flip, Line forAll, Line forTheCheapest, Line forTheCostliest) {
        int from = starts[last];
        int start = ends[last];
        int end = start + 2 * (start - from);
        if (end > states.length) {
            states = Arrays.copyOf(states, Guard.reserve(2L * end, Long.BYTES));
        }
        merge(states, from, start, flip);
        end = keepUndominated(states, start, end, forAll);
        while (start < end && forTheCostliest.excess(states[end - 1]) >= 0) {
            end--;
        }
        while (start < end && forTheCheapest.excess(states[start]) >= 0) {
            start++;
        }
        starts[++last] = start;
        ends[last] = end;
    }

    /** Also drops the states outside a line, and returns where the others end. */
    private static int keepUndominated(long[] states, int from, int to, Line line) {
        int kept = from;
        int gainToBeat = Integer.MIN_VALUE;
        for (int index = from; index < to; index++) {
            long state = states[index];
            states[kept] = state;
            kept += (int) ((line.excess(state) & (gainToBeat - gain(state))) >>> 63);
            gainToBeat = Math.max(gainToBeat, (int) gain(state));
        }
        return kept;
    }

    /**
     * Writes a range and its flipped copy after it, in order. Which comes next cannot be predicted, so signs choose and not branches.
     * Each choice then waits for the one before, and working from both ends lets two overlap.
     */
    private static void merge(long[] states, int from, int to, long flip) {
        int plain = from;
        int copy = from;
        int lastPlain = to - 1;
        int lastCopy = to - 1;
        for (int front = to, back = 3 * to - 2 * from - 1; front < back; front++, back--) {
            long lead = states[copy] + flip - states[plain];
            states[front] = states[plain] + (lead & lead >> 63);
            copy += (int) (lead >>> 63);
            plain += 1 + (int) (lead >> 63);

            lead = states[lastPlain] - states[lastCopy] - flip;
            states[back] = states[lastPlain] - (lead & lead >> 63);
            lastCopy += (int) (lead >> 63);
            lastPlain -= 1 + (int) (lead >> 63);
        }
    }
}
