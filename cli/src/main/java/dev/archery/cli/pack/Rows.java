package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.shared.Exit;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.Solver;
import dev.archery.knapsack.Packer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The line, the name and the quantity of each item. They are kept by column, since there may be a million. */
final class Rows {
    /** The packer has the exact limit. This one leaves room for lines that are no items, and ends an endless file. */
    private static final int MAX_ROWS = 1_100_000;

    /** What a row takes in lists and columns while its cells are still held. */
    private static final int BYTES_BESIDE_THE_CELLS = 50;

    private static final long LARGEST_QUANTITY = 1_000_000_000;

    private final long[] lines;
    private final @Nullable String[] names;
    private final long[] quantities;

    /** A name is null if the file has none. */
    Rows(List<Cells> rows, Function<Cells, @Nullable String> name, long[] quantities) {
        this.quantities = quantities;
        lines = new long[rows.size()];
        names = new String[lines.length];
        for (int item = 0; item < lines.length; item++) {
            lines[item] = rows.get(item).line();
            names[item] = name.apply(rows.get(item));
            // The packer has this limit too, but cannot name the line.
            if (quantities[item] > LARGEST_QUANTITY && quantities[item] != Packer.UNLIMITED) {
                throw new IllegalArgumentException("line " + lines[item] + ": the quantity " + quantities[item]
                        + " is beyond the limit of 10^9; lower it, or write unlimited");
            }
        }
    }

    /** Refuses a file as soon as it cannot fit. A heap that is nearly full would be collected for a minute before it failed. */
    static void requireRoomFor(int rows, long bytesOfCells) {
        long heap = Runtime.getRuntime().maxMemory();
        if (rows > MAX_ROWS) {
            throw new IllegalArgumentException("there are more items than the limit of 1,000,000");
        } else if (bytesOfCells + (long) BYTES_BESIDE_THE_CELLS * rows > heap - heap / 8) {
            throw new Failure(
                    Exit.GAVE_UP, "the file does not fit in the heap of " + (heap >> 20) + " MB; " + Solver.MORE_HEAP);
        }
    }

    int size() {
        return lines.length;
    }

    long line(int item) {
        return lines[item];
    }

    @Nullable
    String name(int item) {
        return names[item];
    }

    boolean haveNames() {
        return Arrays.stream(names).anyMatch(Objects::nonNull);
    }

    long quantity(int item) {
        return quantities[item];
    }
}
