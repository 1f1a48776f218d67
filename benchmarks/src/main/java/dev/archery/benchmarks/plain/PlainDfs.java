package dev.archery.benchmarks.plain;

/** Depth-first search: take or concede each ring from the 10 down, and put the spare arrows on the 0 ring. */
public final class PlainDfs {
    private int[] best = {};
    private int bestMargin;

    public int[] solution(int n, int[] info) {
        best = new int[] {-1};
        bestMargin = 0;
        search(info, 0, n, 0, new int[11]);
        return best;
    }

    private void search(int[] info, int ring, int arrows, int margin, int[] shots) {
        if (ring == 10) {
            shots[10] = arrows;
            if (margin > bestMargin || (margin == bestMargin && margin > 0 && winsTie(shots))) {
                best = shots.clone();
                bestMargin = margin;
            }
            return;
        }
        if (arrows > info[ring]) {
            int[] taken = shots.clone();
            taken[ring] = info[ring] + 1;
            search(info, ring + 1, arrows - taken[ring], margin + 10 - ring, taken);
        }
        search(info, ring + 1, arrows, info[ring] > 0 ? margin - (10 - ring) : margin, shots);
    }

    /** The lowest ring on which the two differ decides. */
    private boolean winsTie(int[] shots) {
        int ring = 10;
        while (ring > 0 && shots[ring] == best[ring]) {
            ring--;
        }
        return shots[ring] > best[ring];
    }
}
