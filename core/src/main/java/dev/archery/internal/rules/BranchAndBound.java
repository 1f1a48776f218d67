package dev.archery.internal.rules;

import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.SearchResult;
import dev.archery.internal.Deadline;
import dev.archery.internal.MemoryAccount;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Lists a problem's choices, best first. Those that are not yet listed are held as parts, and the part with the highest bound is
 * worked on: first by its linear relaxation, then by its knapsack, and if that answer breaks a rule, by splitting it. A choice
 * is next when it reaches the highest bound. A problem with one rule usually ends at its first part.
 */
public final class BranchAndBound {
    /** Hears of each better value or bound, once there is a choice. */
    @FunctionalInterface
    public interface Listener {
        void report(long value, long bound);
    }

    /**
     * The next choice, or with a setback the best that was found for it.
     *
     * @param counts null if there is none, or none was found
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Result(long @Nullable [] counts, long bound, Optional<GaveUpException> setback, List<Effort> efforts)
            implements SearchResult {}

    private static final int PARTS_PER_REPORT = 64;

    /** Parts with this many open items in all take about a tenth of a second. */
    private static final long MAX_ITEMS_WITHOUT_KNAPSACKS = 400_000;

    private final Problem problem;
    private final boolean isRanking;
    private final Queue<Part> queue = new PriorityQueue<>();
    private Part current;

    /** Any part keeps its split and all those above it, so all are counted as held. */
    private long splitBytes;

    /** Unless it is a ranking, only the first choice may be asked for, and parts that cannot hold that are dropped. */
    public BranchAndBound(Problem problem, boolean isRanking) {
        this.problem = problem;
        this.isRanking = isRanking;
        current = Split.whole(problem);
        queue.add(current);
    }

    /** Looks for the best choice by linear relaxations alone, and gives up after some work as if its time had run out. */
    static Result withoutKnapsacks(Problem problem, Deadline deadline) {
        BranchAndBound search = new BranchAndBound(problem, false);
        return search.next(new Tally(null, deadline, (value, bound) -> {}, search::bound, 1), deadline);
    }

    /** Finds the next choice. It must not be called again after a setback. Of the ways to give up, only a refusal is thrown. */
    public Result next(KnapsackSolver solver, Deadline deadline, Listener listener) {
        return next(new Tally(solver, deadline, listener, this::bound, problem.unit), deadline);
    }

    private Result next(Tally tally, Deadline deadline) {
        MemoryAccount memory = new MemoryAccount();
        try {
            if (current.best != null) {
                Subproblem listed = new Subproblem(problem, current);
                LinearRelaxation linear = Objects.requireNonNull(LinearRelaxation.of(listed.problem));
                addAll(listed, new Splitter(listed, linear).without(current.best), tally);
            }
            for (long parts = 1, items = 0; !queue.isEmpty(); parts++) {
                current = queue.remove();
                Subproblem sub = new Subproblem(problem, current);
                if (current.best != null) {
                    tally.offer(sub, current.best);
                    break;
                }
                items += current.size;
                if (!tally.hasSolver() && items > MAX_ITEMS_WITHOUT_KNAPSACKS) {
                    throw new GaveUpException(GaveUpException.Reason.TIMEOUT, "splitting alone takes too long");
                }
                // The first part gives a choice without a search, if anything does.
                if (parts > 1) {
                    deadline.poll();
                    memory.hold(splitBytes + (long) Part.BYTES * queue.size() - memory.held());
                }
                if (parts % PARTS_PER_REPORT == 0) {
                    tally.poll();
                }
                workOn(sub, tally);
            }
            return tally.result(Optional.empty());
        } catch (GaveUpException e) {
            if (e.reason() == GaveUpException.Reason.REFUSED) {
                throw e;
            }
            return tally.result(Optional.of(e));
        } catch (OutOfMemoryError e) {
            // The host may hold more than its half of the heap.
            return tally.result(Optional.of(MemoryAccount.exhausted()));
        } finally {
            memory.releaseAll();
        }
    }

    private long bound() {
        return Math.max(current.bound, queue.isEmpty() ? Long.MIN_VALUE : queue.element().bound);
    }

    /** A part goes back into the queue as soon as another has a higher bound, since most are never needed again. */
    private void workOn(Subproblem sub, Tally tally) {
        Part part = sub.part;
        LinearRelaxation linear = LinearRelaxation.of(sub.problem);
        if (linear == null) {
            return;
        }
        part.bound = sub.bound(linear, 0);
        long[] rounded = linear.counts();
        if (sub.problem.isMetBy(rounded)) {
            tally.offer(sub, rounded);
        }
        if (tally.hasSolver() && !part.isReduced && isFirst(part)) {
            part.isReduced = true;
            if (!new Reducer(sub, linear, tally).run()) {
                return;
            }
        }
        if (part.best != null || !isFirst(part)) {
            add(part, tally);
        } else {
            addAll(sub, new Splitter(sub, linear).aroundTheFractions(), tally);
        }
    }

    private boolean isFirst(Part part) {
        return queue.isEmpty() || part.bound >= queue.element().bound;
    }

    private void addAll(Subproblem parent, List<Part> parts, Tally tally) {
        splitBytes += Split.bytes(parent.part.size);
        parts.forEach(part -> add(part, tally));
    }

    private void add(Part part, Tally tally) {
        if (isRanking || part.bound >= tally.value()) {
            queue.add(part);
        }
    }
}
