package dev.archery.testkit;

import dev.archery.Contest;
import java.util.Locale;

/**
 * The families of large board on which strategies are tested and timed: the 13 of D. Pisinger, "Where are the hard
 * knapsack problems?" (2005), three more, eight with everyday numbers from {@link #PRICES} on, and last two that are
 * full of ties and easy for any method. Later releases may add families.
 *
 * <p>Each is a knapsack with weights {@code w} from 1 to a range {@code R}, and half their sum as the capacity, unless
 * it says otherwise. An item becomes a ring that costs its weight and gains twice its profit. One more ring, the last,
 * is worth 0 and takes the spare arrows.
 *
 * <p>An everyday family has its natural sizes at {@code R} = 1,000. Its capacity is 10 to 90 percent of the weights,
 * plus 0 to 99. Where it names no profit, that is the weight: the task is to fill a budget.
 */
public enum Family {
    /** Profits from 1 to {@code R}. */
    UNCORRELATED,
    /** Profits within {@code R/10} of {@code w}. */
    WEAKLY_CORRELATED,
    /** Profits of {@code w + R/10}. */
    STRONGLY_CORRELATED,
    /** Profits from 1 to {@code R}, and weights that are {@code R/10} more. */
    INVERSELY_CORRELATED,
    /** Profits within {@code R/500} of {@code w + R/10}. */
    ALMOST_STRONGLY_CORRELATED,
    /** Profits of {@code w}. */
    SUBSET_SUM,
    /** Profits from 1 to 1,000, and weights from {@code 100 R} to {@code 100 R + 100}. */
    SIMILAR_WEIGHTS,
    /** Multiples, up to ten times, of two small uncorrelated items. */
    UNCORRELATED_SPANNER,
    /** Multiples, up to ten times, of two small weakly correlated items. */
    WEAKLY_CORRELATED_SPANNER,
    /** Multiples, up to ten times, of two small strongly correlated items. */
    STRONGLY_CORRELATED_SPANNER,
    /** Profits of {@code w + 3R/10} if 6 divides {@code w}, and otherwise {@code w + 2R/10}. */
    MULTIPLE_STRONGLY_CORRELATED,
    /** Profits of {@code w}, rounded up to a multiple of 3. */
    PROFIT_CEILING,
    /** Profits on an ellipse: two thirds of the root of {@code 4R² - (w - 2R)²}. */
    CIRCLE,
    /** One item, repeated. */
    IDENTICAL,
    /** Rings of one value. */
    ONE_VALUE,
    /**
     * After Jooken, Leyman and De Causmaecker (2022): a capacity of {@code 1,000 R}, nine groups of items near a half,
     * a quarter and so on of it, and a tenth of small items.
     */
    HALVING_GROUPS,
    /** Weights of 99, 199 and so on, below {@code 20 R}. */
    PRICES,
    /** Weights that are multiples of 5, up to {@code 10 R}. One item weighs 2 more. */
    FIVES,
    /** Weights that are multiples of 100, up to {@code 30 R}. Three items weigh 1 to 99 more. */
    HUNDREDS,
    /** Weights of {@code R/1,000} times {@code e} to the {@code x}, which is normal with mean 15 and deviation 1.5. */
    FILES,
    /** Each weight is one of five {@link #PRICES}. */
    KINDS,
    /** Profits from 100 to {@code 50 R}, and weights that are 2.9% and 30 more. */
    FEE,
    /** Weights from 100 to {@code 100 R}, and profits of 15% of them, rounded. */
    COMMISSION,
    /** Profits of 99, 199 and so on, below {@code 50 R}, and weights that are 8.25% more, rounded. */
    TAX,
    /**
     * Twelve items, at random places, with weights from 2 to 4 and profits of {@code R (10 w + 1)} or {@code R} more.
     * Half of their weight fits. The others are not worth their room, except that on boards of up to 5,000 rings two
     * in five of them are plainly worth taking.
     */
    FEW_CONTENDERS,
    /**
     * Weights of 11 or 12, and a capacity of 20. Profits are once or twice {@code R}, or in the middle fifth of the
     * board up to three times, so the tie is settled far from either end.
     */
    ONE_FITS;

    private static final int MOST_RINGS = 1_000_000;
    private static final int MOST_RANGE = 1_000_000_000;

    /** {@return the name by which the command line knows the family, such as {@code subset-sum}} */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Makes a board.
     *
     * @param rings the number of rings, from 1 to 1,000,000, with the one for spare arrows
     * @param range {@code R}, from 1 to 10<sup>9</sup>
     * @param seed any number; the same one gives the same board on every JVM
     * @throws IllegalArgumentException if the rings or the range are out of bounds
     */
    public Contest board(int rings, int range, long seed) {
        return items(rings, range, seed).contest();
    }

    Items items(int rings, int range, long seed) {
        if (rings < 1 || rings > MOST_RINGS || range < 1 || range > MOST_RANGE) {
            throw new IllegalArgumentException(
                    "a board has 1 to 1,000,000 rings and a range of 1 to 10^9, not " + rings + " and " + range);
        }
        return new FamilyBoards(this, range, seed).items(rings - 1);
    }
}
