package com.example.table;

import dev.archery.Contest;
import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import java.util.BitSet;
import java.util.Optional;

/** The textbook table of the most gain for each number of arrows. It turns down boards on which that is too large. */
public final class Table implements KnapsackStrategy {
    private static final long MOST_ENTRIES = 50_000_000;

    @Override
    public String id() {
        return "table";
    }

    @Override
    public Optional<String> refusal(Contest contest) {
        return contest.arrows() > MOST_ENTRIES / contest.rings()
                ? Optional.of("there are too many arrows for a table")
                : Optional.empty();
    }

    @Override
    public ItemSet pack(Knapsack items, Incumbent incumbent) {
        int[] lowestFirst = items.sorted(items.items(), items::rank);
        int arrows = (int) items.arrows();
        long[] most = new long[Guard.reserve(arrows + 1, Long.BYTES)];
        BitSet[] takes = new BitSet[items.size()];
        // The lowest ring comes last and is taken on a tie, so it has the last word.
        for (int place = items.size() - 1; place >= 0; place--) {
            int item = lowestFirst[place];
            int cost = (int) items.cost(item);
            takes[item] = new BitSet();
            for (int spent = arrows; spent >= cost; spent--) {
                if (most[spent - cost] + items.gain(item) >= most[spent]) {
                    most[spent] = most[spent - cost] + items.gain(item);
                    takes[item].set(spent);
                }
            }
            incumbent.step(arrows);
        }
        int left = 0;
        while (most[left] < most[arrows]) {
            left++;
        }
        BitSet taken = new BitSet();
        for (int item : lowestFirst) {
            if (takes[item].get(left)) {
                taken.set(item);
                left -= (int) items.cost(item);
            }
        }
        return items.setOf(taken);
    }
}
