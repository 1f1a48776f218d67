package dev.archery.strategies.dp.window;

import static dev.archery.strategies.dp.window.PackedTables.MAX_TOTAL;
import static dev.archery.strategies.dp.window.PackedTables.cost;
import static dev.archery.strategies.dp.window.PackedTables.gain;
import static dev.archery.strategies.dp.window.PackedTables.state;

import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.strategies.dp.search.Search;
import dev.archery.strategies.dp.window.PackedTables.Line;
import java.util.Arrays;

/**
 * Finds the best set that differs from the greedy one only in the {@link Nearest} items. If that leaves a gap which no other item fits
 * in, it is the best of all. Costs and gains are counted from the greedy set's, and all arithmetic is exact.
 */
public final class Window implements Search {
    /** Since all tables are kept, the search is abandoned after this many steps. */
    private static final int MAX_STEPS = 1 << 15;

    /** It is also abandoned once a table has this many states for each waiting item and a few more: two tables do better then. */
    private static final int MAX_STATES_PER_ITEM = 8;

    /** A window that proves too narrow is made this many times as wide, unless it is wide already. */
    private static final int WIDENING = 4;

    private static final int WIDE = 1_000;

    /** Pairing items ahead of their turn gets at most one step in this many, once a table has a few states. */
    private static final int LOOK_AHEAD_SHARE = 2;

    private static final int MIN_STATES_TO_PAIR = 8;

    /** With items of one ratio, this many pairs of a state and an item are tried for each unit of the break item's cost. One usually fills the room. */
    private static final int PAIRS_PER_UNIT = 8;

    /** Where this many sets tie for the best, the tie-break is left to another search. */
    private static final int MAX_TIES = 32;

    private static final int STEPS_PER_ITEM = 4;

    private final Knapsack items;
    private final Incumbent incumbent;
    private final ItemSet greedy;
    private final long room;
    private final long pivot;

    /** How much cheaper than the best a set with the same gain must be to matter. */
    private final long saving;

    private int count;
    private Nearest nearest;
    private PackedTables tables;

    /** The number of the last table, which is also the index of the next item. */
    private int table;

    /** The best set so far as a state, and the {@link #gap(long)} that it leaves at the break item's ratio. */
    private long best;

    private long gap;

    /** The table and the last item that gave the best state, unless the incumbent has it. */
    private int bestTable = -1;

    private int bestItem;
    private long granted;
    private long spent;
    private long lastLookAhead;

    /** Returns a search of about {@code count} items. */
    public static Search of(Knapsack items, Incumbent incumbent, int count) {
        return Nearest.isSmall(items, items.breakItem())
                ? new Window(items, incumbent, count)
                : Search.ended(Status.ABANDONED);
    }

    private Window(Knapsack items, Incumbent incumbent, int count) {
        this.items = items;
        this.incumbent = incumbent;
        greedy = items.greedy();
        room = items.arrows() - greedy.cost();
        saving = greedy.cost() - items.mostCostToMatch(greedy);
        pivot = state(items.cost(items.breakItem()), items.gain(items.breakItem()));
        followTheIncumbent();
        this.count = count;
        nearest = new Nearest(items, count, gap);
        tables = new PackedTables(nearest.size);
    }

    @Override
    public Status advance(long steps) {
        granted = Math.min(MAX_STEPS, granted + steps);
        followTheIncumbent();
        search();
        while (!isOpen() && gap > nearest.completeTo && nearest.completeTo > 0 && count < WIDE) {
            count *= WIDENING;
            nearest = new Nearest(items, count, gap);
            tables = new PackedTables(nearest.size);
            table = 0;
            search();
        }
        if (isOpen()) {
            return spent < MAX_STEPS && !isTooLarge() ? Status.PAUSED : Status.ABANDONED;
        } else if (gap > nearest.completeTo || (items.breaksTies() && offer(best, table, new int[0], MAX_TIES) == 0)) {
            return Status.ABANDONED;
        }
        incumbent.provedBy("a window of items");
        return Status.SOLVED;
    }

    private void search() {
        long before = spent;
        while (isOpen() && spent < granted && !isTooLarge()) {
            addNextItem();
        }
        if (gap > nearest.completeTo && tables.size() > 0) {
            boolean isLastChanceToFill = isTooLarge() && nearest.losses[table] == 0;
            sampleOtherItems(
                    isLastChanceToFill
                            ? PAIRS_PER_UNIT * cost(pivot) / tables.size()
                            : (spent - before) / LOOK_AHEAD_SHARE);
        }
        if (bestTable >= 0) {
            offer(best - nearest.flip(bestItem), bestTable, new int[] {bestItem}, 1);
            bestTable = -1;
        }
        incumbent.step(spent - before);
    }

    private void addNextItem() {
        pair(nearest.order[table], nearest.flips[table]);
        if (spent - lastLookAhead > (long) LOOK_AHEAD_SHARE * (nearest.size - table)
                && tables.size() >= MIN_STATES_TO_PAIR) {
            lookAhead();
        }
        spent += tables.size() + STEPS_PER_ITEM;
        long flip = nearest.flips[table++];
        // The sets that end with this flip are seen, so a state is only needed for those with another to come.
        Line withAnotherFlip = new Line(gain(pivot), cost(pivot), gap - Math.min(nearest.losses[table], gap + 1));
        tables.add(flip, withAnotherFlip, line(nearest.bestToTake[table]), line(nearest.worstToGive[table]));
    }

    private boolean isOpen() {
        return nearest.losses[table] <= gap && tables.size() > 0;
    }

    private boolean isTooLarge() {
        return tables.size() > MAX_STATES_PER_ITEM * (nearest.size - table + 16);
    }

    private void followTheIncumbent() {
        best = state(incumbent.best().cost() - greedy.cost(), incumbent.best().gain() - greedy.gain());
        gap = gap(pivot);
    }

    /** Returns how far a state may lie below the line with an item's ratio through the greedy set, if such items are to complete it. */
    private long gap(long item) {
        return Math.max(
                gain(item) * room - cost(item) * (gain(best) + items.gainStep()),
                gain(item) * (cost(best) - saving) - cost(item) * gain(best));
    }

    private Line line(long item) {
        return new Line(gain(item), cost(item), gap(item));
    }

    /** A good set that is found early shrinks the gap early. */
    private void lookAhead() {
        lastLookAhead = spent;
        for (int later = table + 1; nearest.losses[later] <= gap; later++) {
            pair(nearest.order[later], nearest.flips[later]);
        }
    }

    /** The nearest items may all have about one size, so that only another can fill the room. */
    private void sampleOtherItems(long samples) {
        for (int item = 0; item < items.size() && gap >= 0; item += (int) (items.size() / (samples + 1)) + 1) {
            if (Nearest.isSmall(items, item) && nearest.isSurelyAfter(item, table) && nearest.loss(item) <= gap) {
                pair(item, nearest.flip(item));
            }
        }
    }

    /** Notes the best set that one more flip can make of a state. */
    private void pair(int item, long flip) {
        long state = tables.floor(table, state(room, -MAX_TOTAL) - flip) + flip;
        long lead = 2 * (gain(state) - gain(best)) + ((state - best) >>> 63);
        if (((room - cost(state)) | (lead - 1)) >= 0) {
            best = state;
            gap = gap(pivot);
            bestTable = table;
            bestItem = item;
        }
    }

    /** Offers the sets whose flips before a table add up to a state, each with some later ones. Returns how many offers are left. */
    private int offer(long state, int end, int[] later, int offers) {
        incumbent.step(end);
        int left = offers;
        if (state == 0) {
            incumbent.offer(greedy.flip(later));
            left--;
        }
        for (int index = end - 1; index >= 0 && left > 0; index--) {
            long before = state - nearest.flips[index];
            if (tables.floor(index, before) == before) {
                int[] flipped = Arrays.copyOf(later, later.length + 1);
                flipped[later.length] = nearest.order[index];
                left = offer(before, index, flipped, left);
            }
        }
        return left;
    }
}
