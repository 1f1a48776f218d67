package dev.archery.strategies.dp;

import dev.archery.knapsack.Guard;
import java.util.Arrays;

/** A growing list of {@code int}s that gives up before it would outgrow the heap. */
final class Ints {
    private int[] values = new int[32];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void set(int index, int value) {
        values[index] = value;
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Guard.reserve(2L * size, Integer.BYTES));
        }
        values[size++] = value;
    }

    void addAll(int[] more) {
        for (int value : more) {
            add(value);
        }
    }

    void truncate(int newSize) {
        size = newSize;
    }

    void clear() {
        size = 0;
    }

    int removeLast() {
        return values[--size];
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
