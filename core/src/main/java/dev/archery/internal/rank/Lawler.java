package dev.archery.internal.rank;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lawler's partitioning. The sets that are not yet listed are split into parts, and the next outcome is the best of some
 * part. Listing it splits the rest of that part again. A part is solved only when its bound comes to the top.
 */
public final class Lawler implements Spliterator<Outcome> {
    /** A part's best choice, and the sibling parts that hold nothing better, which need no solving before it is listed. */
    private record Solved(Choice choice, Queue<Part> waiting) {}

    private final Contest contest;
    private final Function<Contest, Outcome> solver;
    private @Nullable Outcome best;
    private @Nullable Rest rest;

    private boolean hasListedTheBest;

    /** Solves nothing yet. The best outcome is null unless it is known. */
    public Lawler(Contest contest, @Nullable Outcome best, Function<Contest, Outcome> solver) {
        this.contest = contest;
        this.best = best;
        this.solver = solver;
    }

    @Override
    public boolean tryAdvance(Consumer<? super Outcome> action) {
        best = best == null ? solver.apply(contest) : best;
        rest = rest == null && hasListedTheBest ? new Rest(best) : rest;
        Outcome next = rest == null ? best : rest.next();
        hasListedTheBest = true;
        if (next != null) {
            action.accept(next);
        }
        return next != null;
    }

    /** A split would find outcomes ahead of their use. */
    @Override
    public @Nullable Spliterator<Outcome> trySplit() {
        return null;
    }

    @Override
    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED | DISTINCT | NONNULL;
    }

    /** All outcomes after the best. */
    private final class Rest {
        private final PartRelaxation relaxation = new PartRelaxation(contest);
        private final Branching branching;
        private final Queue<Queue<Part>> unsolved = new PriorityQueue<>(Comparator.comparing(Queue<Part>::element));
        private final Queue<Solved> solved;

        /** It is split only when one more is asked for. */
        private @Nullable Solved lastListed;

        Rest(Outcome best) {
            branching = new Branching(contest, best, relaxation);
            solved = new PriorityQueue<>(Comparator.comparing(Solved::choice, branching::compare));
            lastListed = new Solved(branching.choiceOf(best), new PriorityQueue<>());
        }

        @Nullable
        Outcome next() {
            if (lastListed != null) {
                add(lastListed.waiting);
                add(new PriorityQueue<>(relaxation.split(lastListed.choice, branching)));
                lastListed = null;
            }
            while (!unsolved.isEmpty()
                    && (solved.isEmpty() || unsolved.element().element().couldMatch(solved.element().choice))) {
                solveTheTopPart();
            }
            lastListed = solved.poll();
            return lastListed == null ? null : branching.outcomeOf(lastListed.choice);
        }

        /** Nothing is removed before the strategy has returned, so that no part is lost if it gives up. */
        private void solveTheTopPart() {
            Choice choice = branching.bestOf(unsolved.element().element(), solver);
            Queue<Part> siblings = unsolved.remove();
            if (siblings.remove().beatsLaterSiblingsWith(choice)) {
                solved.add(new Solved(choice, siblings));
            } else {
                solved.add(new Solved(choice, new PriorityQueue<>(1)));
                add(siblings);
            }
        }

        private void add(Queue<Part> siblings) {
            if (!siblings.isEmpty()) {
                unsolved.add(siblings);
            }
        }
    }
}
