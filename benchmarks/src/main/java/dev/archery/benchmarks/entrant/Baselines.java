package dev.archery.benchmarks.entrant;

import java.util.Arrays;

/** Two more methods by which people commonly solve the puzzle, written as a newcomer would, and a floor. */
final class Baselines {
    private static final int RINGS = 11;
    private static final int ZERO_RING = 10;

    private final int[] info;
    private int[] best = {-1};
    private int bestMargin;

    private Baselines(int[] info) {
        this.info = info;
    }

    /** Backtracks over the combinations of rings to take. */
    static int[] combinations(int n, int[] info) {
        Baselines search = new Baselines(info);
        search.combine(0, n, new int[RINGS]);
        return search.best;
    }

    /** Goes from the lowest ring up with the most arrows first, so that the first best that it finds wins its ties. */
    static int[] lowestFirst(int n, int[] info) {
        Baselines search = new Baselines(info);
        search.climb(ZERO_RING, n, new int[RINGS]);
        return search.best;
    }

    /** Solves nothing: it only reads the input and writes a new array, as every entrant must. */
    static int[] floor(int n, int[] info) {
        int[] answer = new int[RINGS];
        for (int ring = 0; ring < RINGS; ring++) {
            answer[ring] = n - info[ring];
        }
        return answer;
    }

    private void combine(int from, int arrows, int[] shots) {
        offer(shots, arrows, margin(shots));
        for (int ring = from; ring < ZERO_RING; ring++) {
            if (arrows > info[ring]) {
                shots[ring] = info[ring] + 1;
                combine(ring + 1, arrows - shots[ring], shots);
                shots[ring] = 0;
            }
        }
    }

    private void climb(int ring, int arrows, int[] shots) {
        if (arrows == 0) {
            int margin = margin(shots);
            if (margin > bestMargin) {
                keep(shots, margin);
            }
        } else if (ring >= 0) {
            // The usual form caps the 0 ring too, and so loses spare arrows.
            int most = ring == ZERO_RING ? arrows : Math.min(arrows, info[ring] + 1);
            for (int count = most; count >= 0; count--) {
                shots[ring] = count;
                climb(ring - 1, arrows - count, shots);
            }
        }
    }

    private void offer(int[] shots, int spare, int margin) {
        shots[ZERO_RING] = spare;
        if (margin > bestMargin || (margin == bestMargin && margin > 0 && hasMoreOnLowerRings(shots))) {
            keep(shots, margin);
        }
    }

    private void keep(int[] shots, int margin) {
        best = Arrays.copyOf(shots, RINGS);
        bestMargin = margin;
    }

    private int margin(int[] shots) {
        int margin = 0;
        for (int ring = 0; ring < RINGS; ring++) {
            if (shots[ring] > info[ring]) {
                margin += 10 - ring;
            } else if (info[ring] > 0) {
                margin -= 10 - ring;
            }
        }
        return margin;
    }

    private boolean hasMoreOnLowerRings(int[] shots) {
        for (int ring = ZERO_RING; ring >= 0; ring--) {
            if (shots[ring] != best[ring]) {
                return shots[ring] > best[ring];
            }
        }
        return false;
    }
}
