package dev.archery.testkit;

import dev.archery.Strategy;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Items.Item;
import dev.archery.testkit.PackingReference.Totals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tests a strategy on a packing against the table or, where that is too slow, by what must hold anyway. */
final class PackingCheck {
    private static final int MAX_ITEMS_SHOWN = 20;
    private static final String END = "an answer, as the list is small";

    private final Strategy strategy;
    private final Duration limit;

    /** The limit is for each call. */
    PackingCheck(Strategy strategy, Duration limit) {
        this.strategy = strategy;
        this.limit = limit;
    }

    /** Tests up to the first fault. On a small list, not to finish is one. */
    Report testSmall(List<Items> lists) {
        AtomicReference<Report> report = new AtomicReference<>(Report.NONE);
        AtomicInteger done = new AtomicInteger();
        // A thread for each call would take longer than the calls.
        boolean hasEnded = Watchdog.start(watchdog -> {
                    for (Report sum = Report.NONE;
                            done.get() < lists.size() && sum.fault().isEmpty();
                            done.incrementAndGet()) {
                        watchdog.reset();
                        Items items = lists.get(done.get());
                        PackingCall call = PackingCall.make(strategy, items, EntryPoint.FOREVER);
                        sum = sum.plus(call.isCutShort() ? wrong(items, null, END, call) : judge(items, null, call));
                        report.set(sum);
                    }
                })
                .awaitWithGrace(limit);
        Report sum = Objects.requireNonNull(report.get());
        return hasEnded ? sum : sum.plus(wrong(lists.get(done.get()), null, END, PackingCall.STUCK));
    }

    /** Takes the list's name, if it has one. */
    Report test(Items items, @Nullable NamedBoard name) {
        PackingCall call = call(items);
        Report report = judge(items, name, call);
        if (report.fault().isEmpty() && call.wasInterrupted() && strategy.stopsOnTime()) {
            PackingCall timed = PackingCall.watch(strategy, items, EntryPoint.SHORT_LIMIT, Watchdog.PATIENCE);
            if (timed.wasInterrupted()) {
                return wrong(items, name, "an end at its time limit", Conduct.OVERRAN);
            }
        }
        return report;
    }

    private PackingCall call(Items items) {
        return PackingCall.watch(strategy, items, EntryPoint.FOREVER, limit);
    }

    private Report judge(Items items, @Nullable NamedBoard name, PackingCall call) {
        Packing packing = call.packing();
        if (call.isRefused()) {
            return Report.REFUSED;
        } else if (packing == null || !items.allow(packing)) {
            return wrong(items, name, "a valid packing", call);
        } else if (call.ranOutOfMemory()) {
            return unfinished(name);
        } else if (!PackingReference.canSolve(items)) {
            return judgeInPart(items, name, call, packing);
        }
        Totals best = PackingReference.best(items);
        if (packing.isProved() && !best.equals(Totals.of(packing))) {
            return wrong(items, name, "profit " + best.profit() + " and weight " + best.weight(), call);
        } else if (packing.bound() < best.profit()) {
            return wrong(items, name, "a bound of at least " + best.profit(), call);
        } else if (!strategy.isExact()) {
            return Report.inFull(items.list().size(), Shortfall.of(packing.profit(), best.profit()));
        }
        return packing.isProved() ? Report.inFull(items.list().size(), Shortfall.NONE) : unfinished(name);
    }

    private Report judgeInPart(Items items, @Nullable NamedBoard name, PackingCall call, Packing packing) {
        if (!packing.isProved()) {
            return strategy.isExact() ? unfinished(name) : Report.inPart();
        } else if (PackingReference.canBeImproved(packing, items)) {
            return wrong(items, name, "a choice that no exchange of a few copies improves", call);
        }
        List<Item> reversed = new ArrayList<>(items.list());
        Collections.reverse(reversed);
        PackingCall again = call(new Items(reversed, items.capacity()));
        if (again.isCutShort() || again.isRefused()) {
            return unfinished(name);
        }
        Packing other = again.packing();
        return other != null && Totals.of(other).equals(Totals.of(packing))
                ? Report.inPart()
                : wrong(items, name, "the same as with the items reversed, which is " + again, call);
    }

    private static Report unfinished(@Nullable NamedBoard name) {
        return Report.unfinished(Objects.toString(name, "a packing"));
    }

    private Report wrong(Items items, @Nullable NamedBoard name, String expected, Object actual) {
        List<String> lines = new ArrayList<>();
        lines.add("strategy '" + strategy.id() + "' is wrong on a packing, where Knapsack.breaksTies() is false");
        if (items.list().size() <= MAX_ITEMS_SHOWN) {
            lines.add("  Java:     " + asJava(items));
        } else if (name != null) {
            lines.add("  items:    " + name.itemsAsJava());
        }
        if (name != null) {
            lines.add(Disagreement.shellLine("verify --board " + name, strategy.id()));
        }
        lines.add("  expected: " + expected);
        lines.add("  actual:   " + actual);
        return Report.wrong(String.join("\n", lines));
    }

    private String asJava(Items items) {
        String list = items.list().stream()
                .map(item -> "new long[] {" + item.profit() + "L, " + item.weight() + "L, " + item.quantity() + "}")
                .collect(Collectors.joining(", ", "List.of(", "), " + items.capacity() + "L"));
        return "Packer.<long[]>of(item -> item[0], item -> item[1]).withQuantity(item -> item[2])\n"
                + "                .withStrategy(strategy)."
                + (strategy.isExact() ? "best(" + list + ")" : "attempt(" + list + ", Duration.ofSeconds(10))");
    }
}
