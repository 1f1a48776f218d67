package dev.archery.knapsack;

import dev.archery.Contest;
import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Exchange;
import dev.archery.internal.contest.ItemContest;
import dev.archery.internal.run.Problem;
import dev.archery.internal.run.Run;
import java.util.List;
import java.util.Optional;

/** The way from {@link Lots} to a knapsack and back. Its score is the profit. */
record PackingProblem(Lots lots, Contest contest) implements Problem<PackingProblem.Choice, Packing> {
    /** Some lots, as bits. Unlike an {@link ItemSet} it needs no knapsack, for which memory may have run out. */
    @SuppressWarnings("ArrayRecordComponent")
    record Choice(long[] bits, long weight, long profit) {
        Choice(ItemSet set) {
            this(set.bits, set.cost(), set.gain());
        }
    }

    PackingProblem(Lots lots) {
        this(lots, new ItemContest(lots.weights(), lots.profits(), lots.count(), lots.room()));
    }

    Run<Choice, Packing> run(Strategy strategy, Deadline deadline, Packing.Listener listener) {
        return new Run<>(this, strategy, deadline, (best, bound) -> listener.report(score(best), bound));
    }

    @Override
    public Choice search(Strategy strategy, Exchange<Choice> exchange) {
        if (strategy instanceof KnapsackStrategy onTheToolkit) {
            return HeapShare.during(() -> pack(onTheToolkit, exchange));
        }
        return solutionOf(checked(strategy, strategy.search(contest, (best, bound) -> {
            exchange.report(solutionOf(checked(strategy, best)), scoreAt(bound));
            return best;
        })));
    }

    private Choice pack(KnapsackStrategy strategy, Exchange<Choice> exchange) {
        Guard.checkInterrupt();
        Knapsack items = new Knapsack(lots.weights(), lots.profits(), lots.count(), contest.arrows(), false);
        return new Choice(Incumbent.search(items, strategy, (best, bound) -> {
            Choice shared = exchange.report(new Choice(best), lots.certainProfit() + bound);
            return new ItemSet(items, shared.bits, shared.weight, shared.profit);
        }));
    }

    @Override
    public Choice solutionOf(Outcome outcome) {
        long[] bits = new long[ItemSet.words(lots.count())];
        long weight = 0;
        long profit = 0;
        for (int lot = 0; lot < lots.count(); lot++) {
            if (outcome.winner(lot) == Outcome.Winner.RYAN) {
                bits[lot >>> 6] |= 1L << lot;
                weight += lots.weights()[lot];
                profit += lots.profits()[lot];
            }
        }
        return new Choice(bits, weight, profit);
    }

    @Override
    public long scoreAt(long margin) {
        long conceded = 0;
        long all = 0;
        for (int lot = 0; lot < lots.count(); lot++) {
            conceded += contest.hits(lot) > 0 ? lots.profits()[lot] : 0;
            all += lots.profits()[lot];
        }
        return lots.certainProfit() + (Math.min(margin, 2 * all - conceded) + conceded) / 2;
    }

    @Override
    public long score(Choice choice) {
        return lots.certainProfit() + choice.profit;
    }

    @Override
    public boolean isBetter(Choice choice, Choice other) {
        return choice.profit > other.profit || (choice.profit == other.profit && choice.weight < other.weight);
    }

    @Override
    public Packing result(
            Choice best, long bound, String finder, Optional<GaveUpException> setback, List<Effort> efforts) {
        return new Packing(
                lots.picks().apply(best.bits),
                score(best),
                lots.certainWeight() + best.weight,
                bound,
                setback,
                efforts);
    }
}
