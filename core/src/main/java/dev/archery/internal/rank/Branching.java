package dev.archery.internal.rank;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Outcome.Winner;
import dev.archery.internal.contest.Rules;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The order in which a ranking fixes the rings, and the way between sets of them and contests.
 *
 * <p>Rings with a large reduced cost come first. A part that flips one of them has a poor bound and is seldom solved, and a
 * part that flips a later one has few rings left to choose. Last comes the core, whose rings could be flipped by a set that
 * ties with the best. They are in the order of the tie-break, so that a tie can be ranked without solving every part.
 */
final class Branching {
    final Contest contest;
    final int lowest;
    final int[] rings;
    final int firstOfTheCore;

    Branching(Contest contest, Outcome best, PartRelaxation relaxation) {
        this.contest = contest;
        lowest = contest.lowestRing();
        int[] all = IntStream.range(0, contest.rings())
                .filter(ring -> ring != lowest && contest.value(ring) > 0 && cost(ring) <= contest.arrows())
                .toArray();
        double gap = 0;
        for (int ring : all) {
            gap += Math.max(0, relaxation.worthOfFlipping(ring, best.winner(ring) == Winner.RYAN));
        }
        IntPredicate isInCore = relaxation.hasReducedCostUpTo(gap);
        int[] outside = Rules.byFalling(
                Arrays.stream(all).filter(isInCore.negate()), ring -> Math.abs(relaxation.reducedCost(ring)));
        firstOfTheCore = outside.length;
        rings = IntStream.concat(
                        Arrays.stream(outside),
                        Arrays.stream(all)
                                .filter(isInCore)
                                .mapToLong(this::height)
                                .sorted()
                                .mapToInt(Rules::ringAt))
                .toArray();
    }

    long cost(int ring) {
        return contest.hits(ring) + 1;
    }

    private long height(int ring) {
        return Rules.height(contest.value(ring), ring);
    }

    Choice choiceOf(Outcome best) {
        BitSet taken = new BitSet(rings.length);
        long spare = contest.arrows();
        for (int place = 0; place < rings.length; place++) {
            if (best.winner(rings[place]) == Winner.RYAN) {
                taken.set(place);
                spare -= cost(rings[place]);
            }
        }
        return new Choice(taken, 0, best.margin(), spare);
    }

    Outcome outcomeOf(Choice choice) {
        long[] shots = new long[contest.rings()];
        choice.taken().stream().forEach(place -> shots[rings[place]] = cost(rings[place]));
        shots[lowest] = choice.spare();
        return contest.score(shots);
    }

    /** The free rings and the lowest make a contest of their own. They keep their order, and so its tie-break is ours. */
    Choice bestOf(Part part, Function<Contest, Outcome> solver) {
        Choice parent = part.parent();
        int flipped = part.flipped();
        BitSet taken = parent.taken().get(0, flipped);
        long margin = parent.margin() - gainOfLowest(parent.spare());
        long arrows = parent.spare();
        for (int place = parent.taken().nextSetBit(flipped);
                place >= 0;
                place = parent.taken().nextSetBit(place + 1)) {
            margin -= Rules.gain(contest, rings[place]);
            arrows += cost(rings[place]);
        }
        boolean takesFlipped = !parent.taken().get(flipped);

        int[] free = Arrays.copyOfRange(rings, flipped, rings.length);
        free[0] = lowest;
        Arrays.sort(free);
        long[] values = new long[free.length];
        long[] hits = new long[free.length];
        Arrays.setAll(values, at -> contest.value(free[at]));
        Arrays.setAll(hits, at -> contest.hits(free[at]));
        Outcome best = solver.apply(Contest.of(values, hits, arrows - (takesFlipped ? cost(rings[flipped]) : 0)));

        for (int place = flipped; place < rings.length; place++) {
            int ring = rings[place];
            if (place == flipped ? takesFlipped : best.winner(Arrays.binarySearch(free, ring)) == Winner.RYAN) {
                taken.set(place);
                margin += Rules.gain(contest, ring);
                arrows -= cost(ring);
            }
        }
        return new Choice(taken, flipped + 1, margin + gainOfLowest(arrows), arrows);
    }

    private long gainOfLowest(long spare) {
        return spare >= cost(lowest) ? Rules.gain(contest, lowest) : 0;
    }

    /** The contest's ordering, with the better choice first. */
    int compare(Choice choice, Choice other) {
        if (choice.margin() != other.margin()) {
            return Long.compare(other.margin(), choice.margin());
        }
        if (choice.spare() != other.spare()) {
            return Long.compare(other.spare(), choice.spare());
        }
        BitSet different = (BitSet) choice.taken().clone();
        different.xor(other.taken());
        return different.stream()
                .reduce((place, next) -> height(rings[place]) < height(rings[next]) ? place : next)
                .stream()
                .map(place -> choice.taken().get(place) ? -1 : 1)
                .sum();
    }
}
