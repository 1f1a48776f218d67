package dev.archery.strategies.dp.search;

import dev.archery.knapsack.Guard;
import java.util.Arrays;

/** A growing list of {@code int}s that gives up before it would outgrow the heap. */
public final class Ints {
    private int[] values = new int[32];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Guard.reserve(2L * size, Integer.BYTES));
        }
        values[size++] = value;
    }

    public void addAll(int[] more) {
        for (int value : more) {
            add(value);
        }
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    public void clear() {
        size = 0;
    }

    public int removeLast() {
        return values[--size];
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
