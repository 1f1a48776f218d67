package dev.archery.knapsack;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of a knapsack's items, which may cost more than the capacity. It adds up its own cost and gain,
 * so they cannot be false. Sets come from {@link Knapsack#greedy()} and {@link Knapsack#setOf}.
 */
public final class ItemSet {
    private final Knapsack items;
    private final long[] bits;
    private final long cost;
    private final long gain;

    ItemSet(Knapsack items, long[] bits, long cost, long gain) {
        this.items = items;
        this.bits = bits;
        this.cost = cost;
        this.gain = gain;
    }

    static int words(int items) {
        return (items + Long.SIZE - 1) / Long.SIZE;
    }

    public long cost() {
        return cost;
    }

    public long gain() {
        return gain;
    }

    public int count() {
        return (int) Arrays.stream(bits).map(Long::bitCount).sum();
    }

    /**
     * {@return whether the set holds an item}
     *
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public boolean holds(int item) {
        return (bits[Objects.checkIndex(item, items.size()) >>> 6] >>> item & 1) != 0;
    }

    /**
     * {@return this set with some items flipped: taken if it lacks them, and given back if it holds them}
     *
     * @param flipped the items; one that is named twice is flipped back
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public ItemSet flip(int... flipped) {
        long[] newBits = bits.clone();
        long newCost = cost;
        long newGain = gain;
        for (int item : flipped) {
            newBits[Objects.checkIndex(item, items.size()) >>> 6] ^= 1L << item;
            long sign = (newBits[item >>> 6] >>> item & 1) != 0 ? 1 : -1;
            newCost += sign * items.cost(item);
            newGain += sign * items.gain(item);
        }
        return new ItemSet(items, newBits, newCost, newGain);
    }

    ItemSet changedTo(BitSet wanted) {
        BitSet differing = BitSet.valueOf(bits);
        differing.xor(wanted);
        return flip(toArray(differing.toLongArray()));
    }

    /**
     * {@return whether this set beats another as the {@linkplain Knapsack best set} is defined, affordable or not}
     *
     * @throws IllegalArgumentException if the other set belongs to another knapsack
     */
    public boolean isBetterThan(ItemSet other) {
        if (items != other.items) {
            throw new IllegalArgumentException("the set belongs to another knapsack");
        }
        if (gain != other.gain || cost != other.cost || !items.breaksTies()) {
            return gain != other.gain ? gain > other.gain : cost < other.cost;
        }
        int lowest = -1;
        for (int word = nextDifference(other, 0); word >= 0; word = nextDifference(other, word + 1)) {
            for (long differing = bits[word] ^ other.bits[word]; differing != 0; differing &= differing - 1) {
                int item = word * Long.SIZE + Long.numberOfTrailingZeros(differing);
                lowest = lowest < 0 || items.rank(item) < items.rank(lowest) ? item : lowest;
            }
        }
        return lowest >= 0 && holds(lowest);
    }

    /** Tied sets usually differ in a few words of thousands, and the library skips the equal ones with vectors. */
    private int nextDifference(ItemSet other, int from) {
        int offset = Arrays.mismatch(bits, from, bits.length, other.bits, from, bits.length);
        return offset < 0 ? -1 : from + offset;
    }

    /** Passes each item of the set to an action, in ascending order. */
    public void forEach(IntConsumer action) {
        for (int word = 0; word < bits.length; word++) {
            for (long held = bits[word]; held != 0; held &= held - 1) {
                action.accept(word * Long.SIZE + Long.numberOfTrailingZeros(held));
            }
        }
    }

    int[] toArray() {
        return toArray(bits);
    }

    private static int[] toArray(long[] bits) {
        int count = 0;
        for (long word : bits) {
            count += Long.bitCount(word);
        }
        int[] items = new int[count];
        for (int word = 0, index = 0; word < bits.length; word++) {
            for (long held = bits[word]; held != 0; held &= held - 1) {
                items[index++] = word * Long.SIZE + Long.numberOfTrailingZeros(held);
            }
        }
        return items;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ItemSet that && items == that.items && Arrays.equals(bits, that.bits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bits);
    }

    @Override
    public String toString() {
        return "ItemSet[count=" + count() + ", cost=" + cost + ", gain=" + gain + "]";
    }
}
