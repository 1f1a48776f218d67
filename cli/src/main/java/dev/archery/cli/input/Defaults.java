package dev.archery.cli.input;

import dev.archery.Contest;
import org.jspecify.annotations.Nullable;

/** The board and Ryan's arrows as the flags give them, for every contest that does not bring its own. */
@SuppressWarnings("ArrayRecordComponent")
public record Defaults(
        long[] values, boolean valuesGiven, @Nullable Long arrows) {
    /** Takes the texts of {@code --values} and {@code --arrows}, or null for each that is not given. */
    public static Defaults of(@Nullable String values, @Nullable String arrows) {
        Defaults defaults = new Defaults(
                values == null ? new long[] {10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0} : Numbers.list(values, "--values"),
                values != null,
                arrows == null ? null : Numbers.whole(arrows, "--arrows"));
        // A flag that is out of range is refused once, here, and not on every row.
        defaults.contest(null, new long[defaults.rings()], null, null);
        return defaults;
    }

    public int rings() {
        return values.length;
    }

    public Contest contest(@Nullable Long n, long[] hits, long @Nullable [] ownValues, @Nullable Long ownArrows) {
        if (ownValues == null && hits.length != values.length) {
            throw new IllegalArgumentException("the board has " + values.length + " rings, but there are " + hits.length
                    + " hit counts" + (valuesGiven ? "" : "; another board needs --values"));
        }
        long sum = Numbers.sum(hits);
        Long given = ownArrows != null ? ownArrows : arrows;
        Contest contest = Contest.of(ownValues != null ? ownValues : values, hits, given != null ? given : sum);
        if (n != null && n != sum) {
            throw new IllegalArgumentException("n is " + n + ", but the hits add up to " + sum);
        }
        return contest;
    }
}
