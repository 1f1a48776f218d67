package dev.archery.judge.text;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.stream.IntStream;

/** Why one outcome comes after another. */
public record Defeat(Contest contest, Outcome better, Outcome worse) {
    /** Returns the lowest ring in which they differ, which decides if the margins are equal. */
    public int lowestDifference() {
        long[] shots = better.shots();
        long[] other = worse.shots();
        return IntStream.range(0, shots.length)
                .filter(ring -> shots[ring] != other[ring])
                .reduce((ring, later) -> contest.value(later) <= contest.value(ring) ? later : ring)
                .orElseThrow();
    }

    public Text reason() {
        if (better.margin() != worse.margin()) {
            return Text.of("defeat.margin", better.margin() - worse.margin());
        }
        int ring = lowestDifference();
        return Text.of("defeat.tie", name(ring), Text.arrows(worse.shots()[ring]), better.shots()[ring]);
    }

    private Text name(int ring) {
        long value = contest.value(ring);
        return IntStream.range(0, contest.rings()).anyMatch(other -> other != ring && contest.value(other) == value)
                ? Text.of("ring.place", ring + 1, value)
                : Text.of("ring.worth", value);
    }
}
