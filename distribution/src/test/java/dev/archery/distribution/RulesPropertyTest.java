package dev.archery.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.knapsack.Fit;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Reference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares every combination of a packer's rules with brute force. It is here because this module has all the strategies. */
class RulesPropertyTest {
    private static final int ROUNDS = Integer.getInteger("archery.rounds", 12);
    private static final int RANKED = 12;

    /** Brute force tries this many copies of an unlimited item, which is more than any choice that is compared needs. */
    private static final int PLENTY = 30;

    private record Item(long value, long weight, long quantity, List<Long> uses) {
        long copiesToTry() {
            return quantity == Packer.UNLIMITED ? PLENTY : quantity;
        }
    }

    private record Case(
            List<Item> items,
            Fit fit,
            long capacity,
            long minCount,
            long maxCount,
            List<Long> limits,
            boolean minimizes) {
        Packer<Item> packer() {
            Packer<Item> packer = Packer.of(Item::value, Item::weight)
                    .withQuantity(Item::quantity)
                    .withFit(fit)
                    .withCount(minCount, maxCount);
            for (int index = 0; index < limits.size(); index++) {
                int limit = index;
                packer = packer.withLimit(item -> item.uses.get(limit), limits.get(limit));
            }
            return minimizes ? packer.minimizing() : packer;
        }

        long total(ToLongFunction<Item> number, IntToLongFunction counts) {
            long total = 0;
            for (int index = 0; index < items.size(); index++) {
                total += number.applyAsLong(items.get(index)) * counts.applyAsLong(index);
            }
            return total;
        }

        boolean allows(IntToLongFunction counts) {
            long weight = total(Item::weight, counts);
            long count = total(item -> 1, counts);
            return (fit == Fit.AT_LEAST || weight <= capacity)
                    && (fit == Fit.AT_MOST || weight >= capacity)
                    && count >= minCount
                    && count <= maxCount
                    && IntStream.range(0, items.size()).allMatch(at -> counts.applyAsLong(at) <= items.get(at).quantity)
                    && IntStream.range(0, limits.size())
                            .allMatch(limit -> total(item -> item.uses.get(limit), counts) <= limits.get(limit));
        }

        /** Returns the best totals, in order. */
        List<Long> bruteForce() {
            List<Long> totals = new ArrayList<>();
            long[] counts = new long[items.size()];
            int carry;
            do {
                if (allows(item -> counts[item])) {
                    totals.add(total(Item::value, item -> counts[item]));
                }
                carry = 0;
                while (carry < counts.length
                        && ++counts[carry] > items.get(carry).copiesToTry()) {
                    counts[carry++] = 0;
                }
            } while (carry < counts.length);
            totals.sort(minimizes ? Comparator.naturalOrder() : Comparator.reverseOrder());
            return totals.subList(0, Math.min(RANKED, totals.size()));
        }

        void assertValid(Packing packing) {
            assertThat(allows(packing::count)).as("%s of %s", packing, this).isTrue();
            assertThat(packing.profit()).isEqualTo(total(Item::value, packing::count));
            assertThat(packing.weight()).isEqualTo(total(Item::weight, packing::count));
        }
    }

    static Stream<Strategy> strategies() {
        Strategies installed = Strategies.load();
        return Stream.concat(Stream.of(installed.get("auto"), Reference.plain()), installed.all().stream());
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void everyCombinationAgreesWithBruteForce(Strategy strategy) {
        Random random = new Random(strategy.id().hashCode());
        Set<Packing.Status> seen = EnumSet.noneOf(Packing.Status.class);
        // The digits of a combination are the fit, the count, the limits, the quantities and the direction.
        for (int combination = 0; combination < ROUNDS * 3 * 3 * 3 * 3 * 2; combination++) {
            boolean isHuge = random.nextInt(3) == 0
                    && !strategy.id().equals(Reference.plain().id());
            seen.addAll(check(randomCase(combination, isHuge, random), strategy));
        }
        assertThat(seen).containsExactlyInAnyOrder(Packing.Status.values());
    }

    private static List<Packing.Status> check(Case problem, Strategy strategy) {
        List<Long> expected = problem.bruteForce();
        Packer<Item> packer = problem.packer().withStrategy(strategy);

        Packing best = packer.best(problem.items, problem.capacity);
        assertThat(best.hasChoice() ? List.of(best.profit(), best.bound()) : List.of())
                .as("%s", problem)
                .isEqualTo(expected.isEmpty() ? List.of() : List.of(expected.get(0), expected.get(0)));

        List<Packing> ranking =
                packer.ranking(problem.items, problem.capacity).limit(RANKED).toList();
        assertThat(ranking.stream().map(Packing::profit).toList())
                .as("%s", problem)
                .isEqualTo(expected);
        assertThat(ranking.stream().map(Packing::toString)).doesNotHaveDuplicates();

        Packing hasty = packer.attempt(problem.items, problem.capacity, Duration.ZERO);
        assertThat(hasty.status() == Packing.Status.INFEASIBLE && !expected.isEmpty())
                .as("%s", problem)
                .isFalse();
        if (!expected.isEmpty()) {
            assertThat(Long.signum(hasty.bound() - expected.get(0)))
                    .as("%s", problem)
                    .isIn(0, problem.minimizes ? -1 : 1);
        }
        Stream.concat(ranking.stream(), Stream.of(best, hasty))
                .filter(Packing::hasChoice)
                .forEach(problem::assertValid);
        return List.of(best.status(), hasty.status());
    }

    private static Case randomCase(int combination, boolean isHuge, Random random) {
        Fit fit = List.of(Fit.values()).get(combination % 3);
        int countRule = combination / 3 % 3;
        int limits = combination / 9 % 3;
        int copies = combination / 27 % 3;
        boolean minimizes = combination / 81 % 2 == 1;
        // Small ranges give ties and zeros, and the largest leaves no room for the constants of a reduction.
        long[] ranges = isHuge ? new long[] {3, 1_000_000, 1_000_000_000_000L} : new long[] {2, 5, 40};
        long valueRange = ranges[random.nextInt(3)];
        long weightRange = ranges[random.nextInt(3)];
        long useRange = ranges[random.nextInt(3)];
        boolean isInBulk = copies == 1 && !isHuge && random.nextInt(6) == 0;
        boolean countsItems = random.nextInt(4) == 0;
        List<Item> items = new ArrayList<>();
        for (int size = isInBulk ? 2 : random.nextInt(copies == 0 ? 10 : 5); items.size() < size; ) {
            long value = countsItems ? 1 : random.nextLong(valueRange + 1) * (random.nextInt(5) == 0 ? -1 : 1);
            long weight = random.nextLong(weightRange + 1) * (fit == Fit.EXACTLY && random.nextInt(4) == 0 ? -1 : 1);
            long quantity = copies == 0 ? 1 : random.nextInt(isInBulk ? 150 : 4);
            if (copies == 2 && items.isEmpty()) {
                quantity = Packer.UNLIMITED;
                weight = weightRange;
                // A cover takes ever more of what gains, unless another rule stops it.
                value = fit == Fit.AT_LEAST && countRule == 0 ? Math.abs(value) * (minimizes ? 1 : -1) : value;
            }
            items.add(new Item(
                    value,
                    weight,
                    quantity,
                    random.longs(limits, 0, useRange + 1).boxed().toList()));
        }
        // The rules are set near a random choice, so that about half of the problems have one.
        long[] near = items.stream()
                .mapToLong(item -> random.nextLong(item.quantity == Packer.UNLIMITED ? 4 : item.quantity + 1))
                .toArray();
        Case loose = new Case(items, fit, 0, 0, 0, List.of(), minimizes);
        ToLongFunction<ToLongFunction<Item>> about = number ->
                loose.total(number, item -> near[item]) + (random.nextInt(3) == 0 ? random.nextInt(5) - 2 : 0);
        long capacity = about.applyAsLong(Item::weight);
        long count = Math.max(0, about.applyAsLong(item -> 1));
        return new Case(
                items,
                fit,
                fit == Fit.EXACTLY ? capacity : Math.max(0, capacity),
                countRule == 0 ? 0 : countRule == 1 ? count : random.nextLong(count + 1),
                countRule == 0 ? Packer.UNLIMITED : countRule == 1 ? count : count + random.nextInt(3),
                IntStream.range(0, limits)
                        .mapToObj(limit -> Math.max(0, about.applyAsLong(item -> item.uses.get(limit))))
                        .toList(),
                minimizes);
    }
}
