package dev.archery.benchmarks.workload;

import dev.archery.Contest;
import dev.archery.testkit.Items;
import dev.archery.testkit.NamedBoard;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The numbers of a big board, in the arrays from which each timed call starts. */
public final class Instance {
    public final Items items;
    public final boolean isPacking;
    public final long[] profits;
    public final long[] weights;

    /** It is null where there is one of each item. */
    public final long @Nullable [] quantities;

    public final long[] values;
    public final long[] hits;

    /** If it is not null, it is the whole board, and there are no {@link #items}. */
    public final @Nullable RuleProblem rules;

    private Instance(Items items, boolean isPacking, @Nullable RuleProblem rules) {
        this.items = items;
        this.rules = rules;
        this.isPacking = isPacking;
        profits = items.list().stream().mapToLong(Items.Item::profit).toArray();
        weights = items.list().stream().mapToLong(Items.Item::weight).toArray();
        long[] copies = items.list().stream().mapToLong(Items.Item::quantity).toArray();
        quantities = Arrays.stream(copies).allMatch(count -> count == 1) ? null : copies;
        Contest contest = (isPacking ? new Items(List.of(), 0) : items).contest();
        values = IntStream.range(0, contest.rings()).mapToLong(contest::value).toArray();
        hits = IntStream.range(0, contest.rings()).mapToLong(contest::hits).toArray();
    }

    /** Takes the spec of a {@link Board}. */
    public static Instance load(String spec) {
        Optional<Path> file = PisingerFile.pathIn(spec);
        if (file.isPresent()) {
            return new Instance(PisingerFile.read(file.get()).items(), spec.startsWith(Board.PACK), null);
        }
        Optional<RuleFamily.Name> ruled = RuleFamily.Name.parse(spec);
        if (ruled.isPresent()) {
            return new Instance(new Items(List.of(), 0), true, ruled.get().problem());
        }
        NamedBoard board = NamedBoard.parse(spec);
        return new Instance(board.items(), board.isPacking(), null);
    }

    public Contest contest() {
        return Contest.of(values, hits, items.capacity());
    }

    /** Returns what turns a margin into a gain: how much better it is than taking no ring. That is twice the knapsack's profit. */
    public static LongUnaryOperator gainOfAMargin(Contest contest) {
        long atStake = IntStream.range(0, contest.rings())
                .mapToLong(ring -> contest.hits(ring) > 0 ? contest.value(ring) : 0)
                .sum();
        return margin -> margin + atStake;
    }

    public LongUnaryOperator profitOfAMargin() {
        return isPacking
                ? LongUnaryOperator.identity()
                : gainOfAMargin(contest()).andThen(gain -> gain / 2);
    }
}
