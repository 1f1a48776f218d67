package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.expanding.Candidates;
import dev.archery.strategies.dp.search.Search;
import dev.archery.strategies.dp.search.Search.Status;
import dev.archery.strategies.dp.subsetsum.Fill;
import dev.archery.strategies.dp.window.Window;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Family;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every mechanism against the reference, on small boards that are full of ties, with thresholds low enough to run. */
class TiedBoardsTest {
    private static final Tuning EAGER = new Tuning(1, 1, 1, 2, 0);
    private static final Search ABANDONED = Search.ended(Status.ABANDONED);
    private static final int NONE = Integer.MAX_VALUE;

    /** The families whose costs are as small as their range, so that the reference is quick. */
    private static final List<Family> SMALL_FAMILIES = EnumSet.range(Family.UNCORRELATED, Family.ONE_VALUE).stream()
            .filter(family -> family != Family.SIMILAR_WEIGHTS)
            .toList();

    private final Random random = new Random(Long.getLong("seed", 2022));
    private final Map<String, Integer> answers = new HashMap<>();

    private record Tuned(String id, BiFunction<Knapsack, Incumbent, ItemSet> search) implements KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            return search.apply(items, incumbent);
        }
    }

    private static Tuned tuned(String id, Tuning tuning) {
        return new Tuned(id, (items, incumbent) -> {
            new Schedule(tuning).solve(items, incumbent);
            return incumbent.best();
        });
    }

    /** Runs one search to its end, which it might never reach beside the others, and counts its answers. */
    private Tuned alone(String id, Function<Subproblem, Search> maker) {
        answers.put(id, 0);
        return new Tuned(id, (items, incumbent) -> {
            Search search = maker.apply(Subproblem.whole(items, incumbent));
            long leastBound = Long.MAX_VALUE;
            Status status = Status.PAUSED;
            for (long steps = 1; status == Status.PAUSED; steps += steps / 2 + 1) {
                leastBound = Math.min(
                        leastBound, Math.max(search.bound(), incumbent.best().gain()));
                status = search.advance(steps);
            }
            if (status == Status.ABANDONED) {
                return new DpStrategy().pack(items, incumbent);
            }
            assertThat(leastBound).isGreaterThanOrEqualTo(incumbent.best().gain());
            answers.merge(id, 1, Integer::sum);
            return incumbent.best();
        });
    }

    private static Search window(Subproblem problem, int count) {
        return Window.of(problem.items, problem.incumbent, count);
    }

    /** The bound finds no set, so it is run after each slice of a search that does, and must never end that too soon. */
    private static Search intercepts(Subproblem problem) {
        Search bound = InterceptBound.of(problem, new Schedule(EAGER)::direct);
        Search finder = expanding(problem, EAGER);
        return new Search() {
            @Override
            public Status advance(long steps) {
                Status status = bound.advance(Integer.MAX_VALUE);
                if (status != Status.WAITING) {
                    return status;
                }
                if (finder.advance(steps) != Status.SOLVED) {
                    return Status.PAUSED;
                }
                return bound.advance(Integer.MAX_VALUE) == Status.SOLVED ? Status.SOLVED : Status.ABANDONED;
            }

            @Override
            public long bound() {
                return bound.bound();
            }
        };
    }

    private static Search expanding(Subproblem problem, Tuning tuning) {
        return tuning.expandingCore(problem, new Candidates(problem));
    }

    private static Search byCardinality(Subproblem problem, Function<Subproblem, Search> solver) {
        return allOf(problem.splitByCount(), solver);
    }

    private static Search byEachCount(Subproblem problem, Function<Subproblem, Search> solver) {
        return allOf(problem.splitByEachCount(256), solver);
    }

    private static Search allOf(List<Subproblem> parts, Function<Subproblem, Search> solver) {
        return parts.isEmpty()
                ? ABANDONED
                : Search.allOf(parts.stream().map(solver).toList());
    }

    private static Search lowestFirst(Subproblem problem) {
        return new SmallestRanksFirst(problem, 2, 4, new Schedule(EAGER)::direct);
    }

    private static Search lowestOrExpanding(Subproblem problem) {
        Search lowestFirst = lowestFirst(problem);
        return Search.anyOf(steps -> lowestFirst.advance(Integer.MAX_VALUE), expanding(problem, EAGER));
    }

    private Contest board(String shape, int mostRings, int maxCost) {
        int rings = mostRings / 2 + random.nextInt(mostRings / 2);
        long[] costs =
                random.longs(shape.equals("twins") ? 3 : rings, 1, maxCost + 1).toArray();
        if (shape.equals("remainders")) {
            int step = 2 + random.nextInt(6);
            int remainder = random.nextInt(step);
            Arrays.setAll(
                    costs,
                    i -> (costs[i] / 2 + 1) * step + (random.nextInt(rings) < 2 ? random.nextInt(step) : remainder));
        }
        LongUnaryOperator valueOf = cost -> switch (shape) {
            case "random" -> random.nextInt(maxCost + 1);
            case "weak" -> Math.max(0, cost + random.nextInt(5) - 2);
            case "strong" -> cost + 3;
            case "inverse" -> Math.max(1, cost - 3);
            case "steep" -> cost == 1 ? random.nextInt(12) : 3 * cost - 2;
            case "nearly proportional" -> cost + (random.nextInt(rings) < 3 ? random.nextInt(3) - 1 : 0);
            case "stepped" -> cost == 1 ? 8 : 4 * (cost / 3 + random.nextInt(2)) + 3;
            case "rounded" -> (3 * cost + 5) / 10;
            case "proportional", "remainders" -> cost == 1 ? 2 : cost;
            case "tiered" -> (cost + 2 * Math.min(cost, maxCost / 3)) / 2;
            case "fixed bonuses" -> 2 * cost + 3L * random.nextInt(3);
            case "fixed charges" -> Math.max(1, 3 * cost - 2L * random.nextInt(4) + 4L * random.nextInt(2));
            case "one value" -> 7;
            case "twins" -> 1 + cost * cost % 5 + cost;
            default -> throw new AssertionError(shape);
        };
        long[] hits = IntStream.range(0, rings)
                .mapToLong(ring -> costs[random.nextInt(costs.length)] - 1)
                .toArray();
        long[] values =
                Arrays.stream(hits).map(hit -> valueOf.applyAsLong(hit + 1)).toArray();
        return Contest.of(values, hits, random.nextLong(Arrays.stream(hits).sum() + rings + 2));
    }

    private List<Contest> boards(int count, int mostRings, int maxCost) {
        List<Contest> boards = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            for (String shape : List.of(
                    "random",
                    "weak",
                    "strong",
                    "inverse",
                    "steep",
                    "proportional",
                    "nearly proportional",
                    "remainders",
                    "rounded",
                    "stepped",
                    "tiered",
                    "fixed bonuses",
                    "fixed charges",
                    "one value",
                    "twins")) {
                boards.add(board(shape, mostRings, maxCost));
            }
            for (Family family : SMALL_FAMILIES) {
                boards.add(family.board(
                        2 + random.nextInt(mostRings), 1 + random.nextInt(3 * maxCost), random.nextLong()));
            }
        }
        return boards;
    }

    @Tag("thorough")
    @ParameterizedTest
    @CsvSource({"400, 24, 12", "100, 60, 6", "20, 60, 60", "4, 240, 30"})
    void everyMechanismAgreesOnMoreAndLargerBoards(int count, int mostRings, int maxCost) {
        everyMechanismAgreesWithTheReference(count, mostRings, maxCost);
    }

    @ParameterizedTest
    @CsvSource({"700, 12, 4", "80, 24, 12", "10, 60, 30"})
    void everyMechanismAgreesWithTheReference(int count, int mostRings, int maxCost) {
        List<KnapsackStrategy> variants = new ArrayList<>(List.of(
                new DpStrategy(),
                tuned("all in short slices", EAGER),
                tuned("no fill", new Tuning(1, 1, NONE, 2, 0)),
                alone("one table of states", problem -> expanding(problem, new Tuning(1, 1, 1, 2, NONE))),
                alone("two tables of states", problem -> expanding(problem, EAGER)),
                alone("lowest first", TiedBoardsTest::lowestFirst),
                alone("cardinality", problem -> byCardinality(problem, part -> expanding(part, EAGER))),
                alone(
                        "cardinality, lowest first",
                        problem -> byCardinality(problem, TiedBoardsTest::lowestOrExpanding)),
                alone("large items", problem -> allOf(problem.splitByLargeItems(), new Schedule(EAGER)::direct)),
                alone("remainders", problem -> Remainders.of(problem, new Schedule(EAGER)::direct)),
                alone("a narrow window", problem -> window(problem, 1)),
                alone("a wide window", problem -> window(problem, 64)),
                alone("intercepts", TiedBoardsTest::intercepts),
                alone("each count", problem -> byEachCount(problem, new Schedule(EAGER)::direct)),
                alone("each count, lowest first", problem -> byEachCount(problem, TiedBoardsTest::lowestOrExpanding)),
                alone("bitset", Fill.BITSET::of),
                alone("balancing", Fill.BALANCING::of)));
        // Where nothing fills the capacity, this search takes exponential time.
        if (mostRings <= 24) {
            Function<Subproblem, Search> depthFirst = Fill.DEPTH_FIRST::of;
            variants.add(alone("depth first", depthFirst));
            variants.add(alone("cardinality, depth first", problem -> byCardinality(problem, depthFirst)));
        }
        for (Contest board : boards(count, mostRings, maxCost)) {
            Outcome best = Reference.plain().solve(board);
            Packing packed = packing(Reference.plain(), board);
            for (KnapsackStrategy plain : variants) {
                Strategy variant = random.nextInt(4) == 0 ? givenATie(plain) : plain;
                if (!variant.solve(board).equals(best)) {
                    throw new AssertionError(board + ": " + Differential.compare(variant, List.of(board)));
                }
                requireTheSameAsAPacking(plain, board, packed);
            }
        }
        assertThat(answers)
                .allSatisfy((id, answered) -> assertThat(answered).as(id).isGreaterThan(count / 4));
    }

    /** The same numbers without a tie-break, where every cut may be strict. */
    private static Packing packing(Strategy strategy, Contest board) {
        return Packer.<Integer>of(board::value, ring -> board.hits(ring) + 1)
                .withStrategy(strategy)
                .best(IntStream.range(0, board.rings()).boxed().toList(), board.arrows());
    }

    private static void requireTheSameAsAPacking(Strategy strategy, Contest board, Packing best) {
        Packing found = packing(strategy, board);
        if (found.profit() != best.profit() || found.weight() != best.weight()) {
            throw new AssertionError(strategy.id() + " packs " + board + " as " + found + ", not as " + best);
        }
    }

    /** The intercepts follow the costs here, so their own knapsack is as hard as the board. */
    @Test
    void theInterceptBoundGivesWayWhereItsKnapsackIsHard() {
        long[] sizes = {310_000_019, 570_000_043, 830_000_077, 990_000_001};
        long[] weights = IntStream.range(0, 1_000)
                .mapToLong(item -> sizes[item % 4] + random.nextInt(101))
                .toArray();
        List<Status> endings = new ArrayList<>();
        Strategy once = new Tuned("once", (items, incumbent) -> {
            endings.add(InterceptBound.of(Subproblem.whole(items, incumbent), new Schedule(Tuning.DEFAULT)::direct)
                    .advance(1));
            return incumbent.best();
        });

        Packing packing = Packer.<Integer>of(item -> weights[item] + sizes[item % 4], item -> weights[item])
                .withStrategy(once)
                .best(
                        IntStream.range(0, 1_000).boxed().toList(),
                        Arrays.stream(weights).sum() * 3 / 5);

        assertThat(endings).containsExactly(Status.ABANDONED);
        assertThat(packing.steps()).isBetween(1L, 100_000L);
    }

    /** Copies of the break item are what lets the remainders reach their bound. */
    @Test
    void theRemaindersAgreeWithTheReferenceOnItemsWithQuantities() {
        Strategy remainders = alone("remainders", problem -> Remainders.of(problem, part -> ABANDONED));
        for (int trial = 0; trial < 1_000; trial++) {
            List<long[]> kinds = random.longs(2 + random.nextInt(5), 1, 20)
                    .mapToObj(weight -> new long[] {weight + random.nextInt(3), weight, 1 + random.nextInt(12)})
                    .toList();
            List<long[]> copies = kinds.stream()
                    .flatMap(kind -> Collections.nCopies((int) kind[2], kind).stream())
                    .toList();
            long capacity =
                    random.nextLong(copies.stream().mapToLong(copy -> copy[1]).sum());
            Packer<long[]> packer = Packer.of(kind -> kind[0], kind -> kind[1]);

            Packing found = packer.withQuantity(kind -> kind[2])
                    .withStrategy(remainders)
                    .best(kinds, capacity);

            Packing best = packer.withStrategy(Reference.plain()).best(copies, capacity);
            assertThat(List.of(found.profit(), found.weight())).containsExactly(best.profit(), best.weight());
        }
        assertThat(answers.get("remainders")).isGreaterThan(200);
    }

    /** One tie lacks a low ring that is closed in the part with the best set, and holds all that the part has taken. */
    @Test
    void aTieWithAnotherCountDoesNotEndAPartEarly() {
        Contest board = Contest.of(
                new long[] {16, 6, 6, 4, 8, 3, 10, 4, 14, 6, 5, 11, 3, 14, 9, 3, 5, 7, 12, 15, 9, 0},
                new long[] {0, 9, 6, 3, 3, 14, 10, 0, 12, 5, 6, 6, 4, 8, 7, 13, 4, 12, 13, 13, 3, 0},
                86);
        Strategy strategy =
                givenATie(alone("parts", problem -> byCardinality(problem, TiedBoardsTest::lowestOrExpanding)));
        for (int tie = 0; tie < 50; tie++) {
            assertThat(strategy.solve(board)).isEqualTo(Reference.plain().solve(board));
        }
    }

    /** A search may be handed a set that only loses the tie-break, by a rival or by a search of other sets. */
    private Tuned givenATie(KnapsackStrategy strategy) {
        return new Tuned(strategy.id() + ", given a tie", (items, incumbent) -> {
            incumbent.offer(anyTieForTheBest(items));
            return strategy.pack(items, incumbent);
        });
    }

    /** The textbook table, which settles ties by chance. */
    private ItemSet anyTieForTheBest(Knapsack items) {
        ItemSet[] best = new ItemSet[(int) items.arrows() + 1];
        Arrays.fill(best, items.setOf(new BitSet()));
        for (int item : items.items()) {
            for (int room = best.length - 1; room >= items.cost(item); room--) {
                ItemSet with = best[room - (int) items.cost(item)].flip(item);
                long lead = with.gain() != best[room].gain()
                        ? with.gain() - best[room].gain()
                        : best[room].cost() - with.cost();
                best[room] = lead > 0 || (lead == 0 && random.nextBoolean()) ? with : best[room];
            }
        }
        return best[best.length - 1];
    }

    /** Products of these numbers pass what a {@code double} holds, so a price that was trusted too far would show. */
    @Test
    void roundedPricesLoseNoSet() {
        for (int trial = 0; trial < 3_000; trial++) {
            long unit = 1 + random.nextLong(90_000_000_000L);
            long bonus = random.nextInt(3) * unit / 7;
            long[] hits = random.longs(12, 1, 10)
                    .map(size -> size * unit + random.nextInt(3))
                    .toArray();
            long[] values = Arrays.stream(hits)
                    .map(hit -> hit + bonus + random.nextInt(2))
                    .toArray();
            long arrows =
                    Arrays.stream(hits).filter(hit -> random.nextBoolean()).sum() + random.nextInt(12);
            List<Contest> board = List.of(Contest.of(values, hits, arrows));
            assertThat(Differential.compare(tuned("eager", EAGER), new DpStrategy(), board)
                            .disagreement())
                    .isEmpty();
            if (trial % 10 == 0) {
                assertThat(Differential.compare(new DpStrategy(), board).disagreement())
                        .isEmpty();
            }
        }
    }

    /** The table alone would need gigabytes here. No set gains more than all the arrows and the most rings that fit. */
    @Test
    void aHugeStronglyCorrelatedBoardReachesItsBound() {
        long[] hits = random.longs(100_000, 1, 1_000).sorted().toArray();
        long[] values = Arrays.stream(hits).map(hit -> hit + 101).toArray();
        int most = 70_000;
        long arrows = Arrays.stream(hits, 0, most).sum() + most + 500;
        long margin = new DpStrategy().solve(Contest.of(values, hits, arrows)).margin();
        assertThat(margin)
                .isEqualTo(2 * (arrows + 100L * most) - Arrays.stream(values).sum());
    }

    /** Only 50 rings fewer than fit, or 150, can add up to a total that ends in 50. */
    @Test
    void pricesThatEndIn99FillABudgetThatEndsIn50() {
        long[] values = LongStream.rangeClosed(0, 500)
                .map(k -> Math.max(0, 100 * k - 1))
                .toArray();
        long[] hits = Arrays.stream(values).map(value -> Math.max(0, value - 1)).toArray();
        Contest contest = Contest.of(values, hits, 5_000_050);

        Outcome best = new DpStrategy().solve(contest);

        assertThat(best.shots()[0]).isZero();
        assertThat(Arrays.stream(best.shots()).filter(shots -> shots > 0)).hasSize(250);
        assertThat(alone("bitset", Fill.BITSET::of).solve(contest)).isEqualTo(best);
    }

    /**
     * The reference cannot take costs of this size, but the expanding core is tested against it, and shares nothing
     * with a fill.
     */
    @Test
    void fillsAgreeWithTheTablesOfStatesOnHugeCosts() {
        Strategy states = alone("states", problem -> expanding(problem, Tuning.DEFAULT));
        Strategy depthFirst = alone("depth first", Fill.DEPTH_FIRST::of);
        for (int seed = 0; seed < 40; seed++) {
            Contest contest = Family.FILES.board(15 + seed % 12, seed % 2 == 0 ? 1 : 1_000, seed);
            assertThat(depthFirst.solve(contest)).isEqualTo(states.solve(contest));
        }
        assertThat(answers.get("depth first")).isGreaterThan(30);
    }

    /**
     * Even costs and one odd arrow: the bound is one point out of reach, and every set of the even rings is in play.
     */
    @Test
    void anOddArrowAmongEvenCostsGoesToTheOneRingThatCanUseIt() {
        long[] values = IntStream.rangeClosed(0, 200)
                .mapToLong(ring -> Math.max(1, 400 - 2 * ring))
                .toArray();
        Contest contest =
                Contest.of(values, Arrays.stream(values).map(value -> value - 1).toArray(), 20_101);
        assertThat(new DpStrategy().solve(contest)).isEqualTo(Reference.plain().solve(contest));
    }
}
