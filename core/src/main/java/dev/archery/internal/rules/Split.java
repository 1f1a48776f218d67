package dev.archery.internal.rules;

import dev.archery.internal.Quantities;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the parts of one {@link Subproblem} share: its items in order, and one count for each, which together are the pivot.
 *
 * @param parent has the counts of the items that are not listed here
 * @param depth how many splits are above it
 * @param min the fewest copies of the item at each position
 * @param totals the pivot's total in each constraint, and last its value
 */
@SuppressWarnings("ArrayRecordComponent")
record Split(@Nullable Split parent, int depth, int[] items, long[] min, long[] max, long[] pivot, long[] totals) {
    /** Returns the part that is a whole problem. */
    static Part whole(Problem problem) {
        int size = problem.size();
        int[] items = new int[size];
        Arrays.setAll(items, item -> item);
        long[] none = new long[size];
        Split all = new Split(null, 0, items, none, problem.quantities, none, new long[problem.constraints.size() + 1]);
        return new Part(
                all, size, 0, size == 0 ? 0 : problem.quantities[size - 1], Totals.max(problem.values, problem.useful));
    }

    static Split of(Subproblem sub, int[] order, long[] pivot) {
        int size = order.length;
        Split split = new Split(
                sub.part.split,
                sub.part.split.depth() + 1,
                new int[size],
                new long[size],
                new long[size],
                new long[size],
                sub.totals(pivot));
        for (int position = 0; position < size; position++) {
            int item = order[position];
            long min = sub.min[item];
            long quantity = sub.problem.quantities[item];
            split.items[position] = sub.part.split.items[item];
            split.min[position] = min;
            split.max[position] = quantity == Quantities.UNLIMITED ? quantity : min + quantity;
            split.pivot[position] = min + pivot[item];
        }
        return split;
    }

    /** Returns about what a split of some items takes in the heap. */
    static long bytes(int items) {
        return 200 + (Integer.BYTES + 3L * Long.BYTES) * items;
    }

    /** Returns the solved part that holds only the pivot. */
    Part pivotAlone() {
        Part part = new Part(this, 0, 0, 0, totals[totals.length - 1]);
        part.best = new long[0];
        return part;
    }
}
