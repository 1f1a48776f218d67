package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.Arrays;

/**
 * A set of rings that a search has taken, the 0 ring aside.
 *
 * @param rings a bit for each, by its index
 * @param left the arrows that the search has not spent
 */
record Pick(int rings, int left) {
    static final int ZERO_RING = 10;

    static int cost(Contest input, int ring) {
        return (int) input.hits(ring) + 1;
    }

    boolean has(int ring) {
        return (rings >> ring & 1) == 1;
    }

    /** The result may have spent more arrows than there are. */
    Pick with(Contest input, int ring) {
        return new Pick(rings | 1 << ring, left - cost(input, ring));
    }

    /** Returns the placement with the fewest arrows that take each ring, and so many on the 0 ring. */
    int[] shots(Contest input, int onZeroRing) {
        int[] shots = new int[ZERO_RING + 1];
        Arrays.setAll(shots, ring -> ring == ZERO_RING ? onZeroRing : has(ring) ? cost(input, ring) : 0);
        return shots;
    }
}
