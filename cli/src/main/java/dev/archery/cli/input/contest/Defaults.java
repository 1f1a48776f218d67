package dev.archery.cli.input.contest;

import dev.archery.Contest;
import dev.archery.cli.input.Numbers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The board and Ryan's arrows as the flags give them, for every contest that does not bring its own. */
@SuppressWarnings("ArrayRecordComponent")
public record Defaults(
        long[] values, boolean valuesGiven, @Nullable Long arrows) {
    private static final long[] PUZZLES = {10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};

    /** Takes the texts of {@code --values} and {@code --arrows}, or null for each that is not given. */
    public static Defaults of(@Nullable String values, @Nullable String arrows) {
        Defaults defaults = new Defaults(
                values == null ? PUZZLES : Numbers.list(values, "--values"),
                values != null,
                arrows == null ? null : Numbers.whole(arrows, "--arrows"));
        // A flag that is out of range is refused once, here, and not on every row.
        defaults.contest(null, new long[defaults.rings()], null, null);
        return defaults;
    }

    /** On the puzzle's board, hits that equal the values take 55 arrows, so such a row is far likelier a header. */
    boolean isThePuzzles() {
        return Arrays.equals(values, PUZZLES);
    }

    int rings() {
        return values.length;
    }

    Contest contest(@Nullable Long n, long[] hits, long @Nullable [] ownValues, @Nullable Long ownArrows) {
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
