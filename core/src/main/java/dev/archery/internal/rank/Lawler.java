package dev.archery.internal.rank;

import dev.archery.internal.rank.Branching.Choice;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Lists a knapsack's affordable sets, best first, by Lawler's partitioning. The sets that are not yet listed are split into
 * parts, and the next is the best of some part. Listing it splits the rest of that part again. A part is solved only when its
 * bound comes to the top.
 */
final class Lawler {
    interface Solver {
        /** Takes some items in ascending order, and returns those of their best set within a capacity. */
        int[] bestOf(int[] items, long capacity);
    }

    /** A part's best choice, and the sibling parts that hold nothing better, which need no solving before it is listed. */
    private record Solved(Choice choice, Queue<Part> waiting) implements Comparable<Solved> {
        @Override
        public int compareTo(Solved other) {
            return Boolean.compare(
                    other.choice.set().isBetterThan(choice.set()), choice.set().isBetterThan(other.choice.set()));
        }
    }

    private final Solver solver;
    private final Branching branching;
    private final Queue<Queue<Part>> unsolved = new PriorityQueue<>(Comparator.comparing(Queue<Part>::element));
    private final Queue<Solved> solved = new PriorityQueue<>();

    Lawler(Knapsack items, ItemSet best, Solver solver) {
        this.solver = solver;
        branching = new Branching(items, best);
        solved.add(new Solved(new Choice(best, 0), new PriorityQueue<>(1)));
    }

    /** Returns the best set that is left, or null if none is. Nothing is lost if the solver gives up. */
    @Nullable
    ItemSet peek() {
        while (!unsolved.isEmpty()
                && (solved.isEmpty()
                        || unsolved.element()
                                .element()
                                .couldMatch(solved.element().choice.set()))) {
            Choice choice = branching.bestOf(unsolved.element().element(), solver);
            Queue<Part> siblings = unsolved.remove();
            if (siblings.remove().beatsLaterSiblingsWith(choice.set())) {
                solved.add(new Solved(choice, siblings));
            } else {
                solved.add(new Solved(choice, new PriorityQueue<>(1)));
                add(siblings);
            }
        }
        return solved.isEmpty() ? null : solved.element().choice.set();
    }

    /** Drops the set that {@link #peek} has returned. */
    void remove() {
        Solved listed = solved.remove();
        add(listed.waiting);
        add(new PriorityQueue<>(branching.split(listed.choice)));
    }

    private void add(Queue<Part> siblings) {
        if (!siblings.isEmpty()) {
            unsolved.add(siblings);
        }
    }
}
