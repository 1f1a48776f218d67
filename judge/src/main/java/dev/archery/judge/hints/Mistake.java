package dev.archery.judge.hints;

import static dev.archery.judge.hints.Answer.ZERO_RING;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * The mistakes that people make. Each has one or more <em>forms</em>, which say whether a solution with that mistake
 * could give an answer. A mistake explains a solution if one form allows every answer, right or wrong.
 */
enum Mistake {
    CAPPED_ZERO_RING,
    TIES_BEFORE_SPARE_ARROWS,
    EXACT_SUMS_ONLY,
    FIRST_OR_LAST_TIE,
    DRAW_COUNTS_AS_WIN,
    EMPTY_RING_SCORES,
    GREEDY,
    ONLY_N_RINGS,
    SPARE_ARROWS_LOST,
    ZERO_RING_OVERWRITTEN,
    WEIGHTED_SUM,
    // The forms from here on only narrow the answer down.
    LOWEST_RING_ONLY;

    /** Ranks by the counts from the 10 ring down: the order in which a depth-first search finds placements. */
    private static final Comparator<long[]> HIGH_RINGS_FIRST = Arrays::compare;

    private static final Comparator<long[]> LOW_RINGS_FIRST = fromRingUp(ZERO_RING);
    private static final Comparator<long[]> WITHOUT_SPARE_ARROWS = fromRingUp(ZERO_RING - 1);

    boolean isExact() {
        return this != LOWEST_RING_ONLY;
    }

    /** One wrong answer could be anything, except that only one input is a draw at best. */
    boolean explains(List<Answer> wrong, List<Answer> right) {
        return (wrong.size() > 1 || this == DRAW_COUNTS_AS_WIN)
                && forms().stream()
                        .anyMatch(form ->
                                wrong.stream().allMatch(form) && right.stream().allMatch(form));
    }

    private List<Predicate<Answer>> forms() {
        return switch (this) {
            case CAPPED_ZERO_RING -> List.of(Mistake::fitsACappedZeroRing);
            case TIES_BEFORE_SPARE_ARROWS ->
                List.of(
                        keeping(WITHOUT_SPARE_ARROWS),
                        Mistake::takesTheZeroRingLikeAnyOther,
                        answer -> comparesBeforePlacing(answer, HIGH_RINGS_FIRST.reversed()),
                        answer -> comparesBeforePlacing(answer, HIGH_RINGS_FIRST));
            case EXACT_SUMS_ONLY ->
                List.of(
                        answer -> answer.isTheBestOf(shots -> shots[ZERO_RING] == 0, LOW_RINGS_FIRST),
                        answer -> answer.isTheBestOf(
                                shots -> shots[ZERO_RING] == 0 || shots[ZERO_RING] == answer.zeroRingCost(),
                                LOW_RINGS_FIRST));
            case FIRST_OR_LAST_TIE -> {
                Comparator<long[]> bySize = Comparator.<long[]>comparingLong(Mistake::ringsTaken)
                        .thenComparing(HIGH_RINGS_FIRST.reversed());
                yield List.of(
                        keeping(HIGH_RINGS_FIRST),
                        keeping(HIGH_RINGS_FIRST.reversed()),
                        keeping(WITHOUT_SPARE_ARROWS.reversed()),
                        keeping(bySize),
                        keeping(bySize.reversed()),
                        Mistake::isTheFirstOfAllPlacements);
            }
            case DRAW_COUNTS_AS_WIN ->
                List.of(answer ->
                        answer.margin(answer.best()) == 0 ? answer.hasTheBestMargin() : answer.is(answer.best()));
            case EMPTY_RING_SCORES ->
                List.of(answer -> answer.scoresBest(shots -> IntStream.range(0, ZERO_RING)
                        .mapToLong(ring -> (shots[ring] > answer.input.hits(ring) ? 1 : -1) * answer.input.value(ring))
                        .sum()));
            case GREEDY ->
                List.of(
                        answer -> answer.is(answer.greedy(Comparator.naturalOrder())),
                        byRatio(1, 1),
                        byRatio(1, -1),
                        byRatio(2, 1),
                        byRatio(2, -1));
            case ONLY_N_RINGS ->
                List.of(answer -> answer.scoresBest(shots -> IntStream.range((int) answer.input.arrows(), ZERO_RING)
                                .anyMatch(ring -> shots[ring] > answer.input.hits(ring))
                        ? 0
                        : answer.margin(shots)));
            case SPARE_ARROWS_LOST ->
                List.of(answer -> answer.best()[ZERO_RING] == 0
                        ? answer.is(answer.best())
                        : answer.hasTheBestMargin()
                                && answer.got[ZERO_RING] == 0
                                && (answer.missingArrows() > 0
                                        || keeping(WITHOUT_SPARE_ARROWS).test(answer)));
            case ZERO_RING_OVERWRITTEN -> List.of(Mistake::fitsAnOverwrittenZeroRing);
            case WEIGHTED_SUM ->
                List.of(weighing(ring -> ring), weighing(ring -> (long) ring * ring), weighing(ring -> 1L << ring));
            case LOWEST_RING_ONLY ->
                List.of(answer -> answer.is(answer.best())
                        || (answer.hasTheBestMargin()
                                && answer.missingArrows() == 0
                                && lowestHit(answer.got) == lowestHit(answer.best())));
        };
    }

    private static Comparator<long[]> fromRingUp(int lowest) {
        return (shots, other) -> {
            int ring = lowest;
            while (ring > 0 && shots[ring] == other[ring]) {
                ring--;
            }
            return Long.compare(shots[ring], other[ring]);
        };
    }

    private static Predicate<Answer> keeping(Comparator<long[]> ties) {
        return answer -> answer.isTheBestOf(shots -> true, ties);
    }

    /** Whatever it does with the arrows that the 0 ring may not have, it cannot be right then. */
    private static boolean fitsACappedZeroRing(Answer answer) {
        if (answer.best()[ZERO_RING] <= answer.zeroRingCost()) {
            return answer.is(answer.best());
        }
        return answer.gaveUp() || (answer.got[ZERO_RING] <= answer.zeroRingCost() && answer.missingArrows() == 0);
    }

    /** The search takes the 0 ring like any other, and then stores the arrows that are left in place of those. */
    private static boolean fitsAnOverwrittenZeroRing(Answer answer) {
        boolean isRight = answer.is(answer.best());
        return answer.best()[ZERO_RING] < answer.zeroRingCost()
                ? isRight
                : !isRight
                        && answer.hasTheBestMargin()
                        && (answer.missingArrows() == answer.zeroRingCost()
                                || (answer.missingArrows() == 0 && answer.got[ZERO_RING] < answer.zeroRingCost()));
    }

    /** It sees whether the 0 ring can be taken, but not how many arrows it gets in the end. */
    private static boolean takesTheZeroRingLikeAnyOther(Answer answer) {
        Comparator<long[]> takesIt = Comparator.comparing(shots -> shots[ZERO_RING] >= answer.zeroRingCost());
        return answer.isTheBestOf(shots -> true, takesIt.thenComparing(WITHOUT_SPARE_ARROWS));
    }

    /** The best so far has its spare arrows when a rival is compared with it, but the rival does not. */
    private static boolean comparesBeforePlacing(Answer answer, Comparator<long[]> searchOrder) {
        long margin = answer.margin(answer.best());
        return answer.is(answer.placements().stream()
                .filter(shots -> answer.margin(shots) == margin)
                .sorted(searchOrder)
                .reduce((kept, rival) ->
                        kept[ZERO_RING] == 0 && WITHOUT_SPARE_ARROWS.compare(rival, kept) > 0 ? rival : kept)
                .orElseThrow());
    }

    /** A search of all placements, from the 10 ring down, finds first the one with its spare arrows on the 10 ring. */
    private static boolean isTheFirstOfAllPlacements(Answer answer) {
        long margin = answer.margin(answer.best());
        List<long[]> tied = answer.placements().stream()
                .filter(shots -> answer.margin(shots) == margin)
                .toList();
        for (long[] shots : tied) {
            shots[0] += shots[ZERO_RING];
            shots[ZERO_RING] = 0;
        }
        return answer.is(Collections.max(tied, HIGH_RINGS_FIRST));
    }

    /** A ring that Apeach hit counts so many times its value. The direction settles equal ratios. */
    private static Predicate<Answer> byRatio(int timesIfHit, int direction) {
        return answer -> {
            ToDoubleFunction<Integer> ratio = ring -> (answer.input.hits(ring) > 0 ? timesIfHit : 1.0)
                    * answer.input.value(ring)
                    / (answer.input.hits(ring) + 1);
            return answer.is(answer.greedy(
                    Comparator.comparingDouble(ratio).reversed().thenComparingInt(ring -> direction * ring)));
        };
    }

    private static Predicate<Answer> weighing(IntToLongFunction weight) {
        ToLongFunction<long[]> sum = shots -> IntStream.rangeClosed(0, ZERO_RING)
                .mapToLong(ring -> weight.applyAsLong(ring) * shots[ring])
                .sum();
        // The margin comes first, so it is worth more than any sum.
        return answer -> (answer.gaveUp() || answer.missingArrows() == 0)
                && answer.scoresBest(
                        shots -> answer.margin(shots) > 0 ? (answer.margin(shots) << 20) + sum.applyAsLong(shots) : 0);
    }

    private static long ringsTaken(long[] shots) {
        return Arrays.stream(shots, 0, ZERO_RING).filter(count -> count > 0).count();
    }

    private static int lowestHit(long[] shots) {
        int ring = ZERO_RING;
        while (ring > 0 && shots[ring] == 0) {
            ring--;
        }
        return ring;
    }
}
