package dev.archery.judge.hints;

import static dev.archery.judge.hints.Pick.ZERO_RING;

import dev.archery.Contest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Which sets of rings a solution looks at. */
enum Searching {
    EVERY_SET(Mistake.NONE),
    FIRST_N_RINGS(Mistake.ONLY_N_RINGS),
    /** It may pay for a ring again that it has already taken. */
    WITH_REPEATS(Mistake.RING_TAKEN_TWICE),
    BY_VALUE(Mistake.GREEDY),
    BY_VALUE_PER_ARROW(Mistake.GREEDY),
    BY_VALUE_PER_ARROW_LOW_FIRST(Mistake.GREEDY),
    BY_GAIN_PER_ARROW(Mistake.GREEDY),
    BY_GAIN_PER_ARROW_LOW_FIRST(Mistake.GREEDY);

    final Mistake mistake;

    Searching(Mistake mistake) {
        this.mistake = mistake;
    }

    List<Pick> picks(Contest input) {
        return switch (this) {
            case EVERY_SET, WITH_REPEATS -> sets(input, ZERO_RING);
            case FIRST_N_RINGS -> sets(input, (int) input.arrows());
            case BY_VALUE -> greedy(input, Comparator.naturalOrder());
            case BY_VALUE_PER_ARROW -> greedy(input, byRatio(input, 1));
            case BY_VALUE_PER_ARROW_LOW_FIRST ->
                greedy(input, byRatio(input, 1).thenComparing(Comparator.reverseOrder()));
            case BY_GAIN_PER_ARROW -> greedy(input, byRatio(input, 2));
            case BY_GAIN_PER_ARROW_LOW_FIRST ->
                greedy(input, byRatio(input, 2).thenComparing(Comparator.reverseOrder()));
        };
    }

    /** Returns a set once for each number of arrows that it may have left. */
    List<Pick> waysToPay(Contest input, Pick pick) {
        if (this != WITH_REPEATS) {
            return List.of(pick);
        }
        List<Pick> ways = new ArrayList<>(List.of(pick));
        BitSet known = new BitSet();
        for (int way = 0; way < ways.size(); way++) {
            for (int ring = 0; ring < ZERO_RING; ring++) {
                Pick again = ways.get(way).with(input, ring);
                if (pick.has(ring) && again.left() >= 0 && !known.get(again.left())) {
                    known.set(again.left());
                    ways.add(again);
                }
            }
        }
        return ways;
    }

    private static List<Pick> sets(Contest input, int rings) {
        List<Pick> picks = new ArrayList<>(List.of(new Pick(0, (int) input.arrows())));
        for (int ring = 0; ring < rings; ring++) {
            for (int place = picks.size() - 1; place >= 0; place--) {
                if (picks.get(place).left() > input.hits(ring)) {
                    picks.add(picks.get(place).with(input, ring));
                }
            }
        }
        return picks;
    }

    private static List<Pick> greedy(Contest input, Comparator<Integer> order) {
        Pick pick = new Pick(0, (int) input.arrows());
        for (int ring : IntStream.range(0, ZERO_RING).boxed().sorted(order).toList()) {
            pick = pick.left() > input.hits(ring) ? pick.with(input, ring) : pick;
        }
        return List.of(pick);
    }

    /** A ring that Apeach hit counts so many times its value. */
    private static Comparator<Integer> byRatio(Contest input, double timesIfHit) {
        return Comparator.comparingDouble(
                ring -> -(input.hits(ring) > 0 ? timesIfHit : 1) * input.value(ring) / Pick.cost(input, ring));
    }
}
