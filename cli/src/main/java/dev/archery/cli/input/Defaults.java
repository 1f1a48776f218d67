package dev.archery.cli.input;

import dev.archery.Contest;
import org.jspecify.annotations.Nullable;

/** The board and Ryan's arrows as the flags give them, for every contest that does not bring its own. */
public final class Defaults {
    private final long[] values;
    private final boolean valuesGiven;
    private final @Nullable Long arrows;

    /** Takes the texts of {@code --values} and {@code --arrows}, or null for each that is not given. */
    public Defaults(@Nullable String values, @Nullable String arrows) {
        this.values = values == null ? new long[] {10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0} : Numbers.list(values, "--values");
        this.valuesGiven = values != null;
        this.arrows = arrows == null ? null : Numbers.whole(arrows, "--arrows");
        // A flag that is out of range is refused once, here, and not on every row.
        contest(null, new long[rings()]);
    }

    public int rings() {
        return values.length;
    }

    public long[] values() {
        return values;
    }

    public boolean valuesGiven() {
        return valuesGiven;
    }

    public Contest contest(@Nullable Long n, long[] hits) {
        return contest(n, hits, null, null);
    }

    public Contest contest(@Nullable Long n, long[] hits, long @Nullable [] ownValues, @Nullable Long ownArrows) {
        if (ownValues == null && hits.length != values.length) {
            throw new IllegalArgumentException("the board has " + values.length + " rings, but there are " + hits.length
                    + " hit counts" + (valuesGiven ? "" : "; another board needs --values"));
        }
        long sum = sum(hits, 0);
        Long given = ownArrows != null ? ownArrows : arrows;
        Contest contest = Contest.of(ownValues != null ? ownValues : values, hits, given != null ? given : sum);
        if (n != null && n != sum) {
            throw new IllegalArgumentException("n is " + n + ", but the hits add up to " + sum);
        }
        return contest;
    }

    /** Caps each number just past the limit, so that the sum cannot overflow before the limit is reported. */
    public static long sum(long[] numbers, int from) {
        long sum = 0;
        for (int i = from; i < numbers.length; i++) {
            sum += Math.min(numbers[i], 1_000_000_000_000L + 1);
        }
        return sum;
    }
}
